package fogline.cluster.site;

import fogline.cluster.member.SiteMember;
import fogline.cluster.message.FlowStatus;
import fogline.cluster.message.JsonRecords;
import fogline.cluster.message.PlanOutline;
import fogline.cluster.message.PlanStatus;
import fogline.cluster.message.Refused;
import fogline.cluster.store.SiteStore;
import fogline.cluster.view.PlanComparison;
import fogline.engine.usage.ProcessMeter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The plans that have a micro-flow on this site. Each such flow keeps its plan in a note, so the plan goes with the last of them. */
public final class Plans {
    private static final int FORMAT = 1;
    private static final int MOST_BYTES = 256 << 10;

    private record Version(int format) {}

    /** @param time in milliseconds since 1970. A later version of the plan takes its place */
    private record Stored(int format, long time, PlanOutline plan) {}

    private final SiteStore store;
    private final Overview overview;
    private final Peers peers;
    private final Peers.Topic<String, ProcessMeter.Use> uses;

    Plans(SiteStore store, Overview overview, Peers peers) {
        this.store = store;
        this.overview = overview;
        this.peers = peers;
        ProcessMeter meter = new ProcessMeter();
        uses = peers.topic("use", String.class, ProcessMeter.Use.class, unused -> meter.read());
    }

    public PlanOutline set(String flow, PlanOutline plan) throws IOException {
        overview.deployment(flow);
        plan.validate(flow);
        if (JsonRecords.bytes(plan).length > MOST_BYTES) {
            throw new Refused(Refused.TOO_LARGE, "a site keeps no plan of more than " + (MOST_BYTES >> 10) + " KiB");
        }
        String note = JsonRecords.text(new Stored(FORMAT, System.currentTimeMillis(), plan));
        store.update(flow, stored -> DeploymentNote.PLAN.added(stored, note));
        return plan;
    }

    /** By name. One that a later release has stored in another format is left out. */
    public List<PlanStatus> list() throws IOException {
        List<PlanOutline> plans = new ArrayList<>();
        store.deployments().stream()
                .flatMap(flow -> DeploymentNote.PLAN.in(flow).stream())
                .filter(note -> JsonRecords.read(note, Version.class).format() == FORMAT)
                .map(note -> JsonRecords.read(note, Stored.class))
                .sorted(Comparator.comparingLong(Stored::time))
                .forEach(stored -> {
                    plans.removeIf(stored.plan()::isVersionOf);
                    plans.add(stored.plan());
                });
        if (plans.isEmpty()) {
            return List.of();
        }
        List<FlowStatus> flows = overview.site().flows();
        Map<String, ProcessMeter.Use> answers = uses.askAll("");
        ProcessMeter.Use silent = new ProcessMeter.Use(Optional.empty(), Optional.empty());
        List<ProcessMeter.Use> nodes = peers.all().stream()
                .map(node -> answers.getOrDefault(SiteMember.addressOf(node), silent))
                .toList();
        return plans.stream()
                .sorted(Comparator.comparing(PlanOutline::name))
                .map(plan -> PlanComparison.of(plan, flows, nodes))
                .toList();
    }
}
