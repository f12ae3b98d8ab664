package fogline.cluster.site;

import fogline.cluster.message.JsonRecords;
import fogline.cluster.message.Notice;
import fogline.cluster.message.StepStatus;
import fogline.cluster.store.Deployment;
import fogline.engine.state.Counts;
import java.util.List;

/** What a flow has done, and has said. */
record FlowTally(Counts counts, List<StepStatus> steps, List<Notice> notices) {
    static final FlowTally NONE = new FlowTally(new Counts(0, 0, 0), List.of(), List.of());

    /** A note is small, so a larger flow keeps no figures of its steps once it has ended. */
    private static final int MOST_STEPS_KEPT = 200;

    static FlowTally keptWith(Deployment deployment) {
        return DeploymentNote.TALLY
                .in(deployment)
                .map(json -> JsonRecords.read(json, FlowTally.class))
                .orElse(NONE);
    }

    FlowTally withCounts(Counts others) {
        return new FlowTally(others, steps, notices);
    }

    Deployment keep(Deployment deployment) {
        return DeploymentNote.TALLY.added(
                deployment,
                JsonRecords.text(new FlowTally(
                        counts,
                        steps.size() > MOST_STEPS_KEPT
                                ? List.of()
                                : steps.stream().map(StepStatus::atRest).toList(),
                        notices)));
    }
}
