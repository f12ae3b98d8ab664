package fogline.cluster.site;

import fogline.cluster.job.FlowJobs;
import fogline.cluster.job.LocalShare;
import fogline.cluster.message.Records;
import fogline.cluster.message.Refused;
import fogline.cluster.message.StepStatus;
import java.io.IOException;
import java.util.List;

/** A few of the records that pass a step, on whichever nodes run it. */
public final class Samples {
    private static final int MOST_ROWS = 100;

    private record Wish(String flow, String step) {}

    private final Overview overview;
    private final Peers.Topic<Wish, Records> sampling;

    Samples(FlowJobs jobs, Overview overview, Peers peers, Maskers maskers) {
        this.overview = overview;
        sampling = peers.topic("sample", Wish.class, Records.class, wish -> {
            LocalShare share = jobs.here().get(wish.flow());
            return share == null
                    ? Records.NONE
                    : Records.of(share.samples().apply(wish.step()), MOST_ROWS, maskers.of(wish.flow())::record);
        });
    }

    /** Nothing is kept until someone asks, so the first answer is empty. */
    public Records of(String flow, String step) throws IOException {
        List<String> steps =
                overview.flow(flow).steps().stream().map(StepStatus::name).toList();
        if (!steps.contains(step)) {
            throw Refused.unknown("step in " + flow + " called", step, steps);
        }
        return sampling.askAll(new Wish(flow, step)).values().stream()
                .filter(some -> !some.rows().isEmpty())
                .findFirst()
                .orElse(Records.NONE);
    }
}
