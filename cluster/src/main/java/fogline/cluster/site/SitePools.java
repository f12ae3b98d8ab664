package fogline.cluster.site;

import static java.util.Objects.requireNonNull;

import fogline.api.step.Plan;
import fogline.cluster.message.JsonRecords;
import fogline.cluster.message.PoolChange;
import fogline.cluster.message.PoolStatus;
import fogline.cluster.message.Refused;
import fogline.cluster.store.Deployment;
import fogline.cluster.store.SiteStore;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.worker.PoolName;
import fogline.engine.worker.Pools;
import fogline.engine.worker.Staffing;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The worker pools of the site. A change is stored, so that it holds on nodes that join, and until another flow is deployed under that name. */
public final class SitePools {
    private record Chosen(Map<String, PoolChange> steps) {}

    private final SiteStore store;
    private final FlowFolders flowFolders;
    private final Overview overview;
    private final Peers.Topic<String, PoolStatus[]> listing;
    private final Peers.Topic<String, Boolean> changing;

    SitePools(SiteStore store, FlowFolders flowFolders, Overview overview, Peers peers) {
        this.store = store;
        this.flowFolders = flowFolders;
        this.overview = overview;
        listing = peers.topic(
                "pools",
                String.class,
                PoolStatus[].class,
                unused -> Pools.shared().reports().stream()
                        .map(report -> PoolStatus.of(report, peers.here()))
                        .toArray(PoolStatus[]::new));
        changing = peers.topic("restaff", String.class, Boolean.class, flow -> {
            store.deployment(flow).ifPresent(SitePools::apply);
            return true;
        });
    }

    /** Those that are open, on all nodes. */
    public List<PoolStatus> list() {
        return listing.askAll("").values().stream()
                .flatMap(Stream::of)
                .sorted(Comparator.comparing(PoolStatus::flow).thenComparing(PoolStatus::step))
                .toList();
    }

    /** Gives what holds from now on. */
    public PoolChange change(String flow, String step, PoolChange change) throws IOException {
        Deployment deployment = overview.deployment(flow);
        Map<String, Staffing> pools =
                withChanges(flowFolders.checked(store, deployment), deployment).nodes(Node.Step.class).stream()
                        .filter(node -> node.plan() instanceof Plan.Pooled)
                        .collect(Collectors.toMap(Node::name, Node.Step::staffing));
        Staffing before = pools.get(step);
        if (before == null) {
            throw Refused.unknown("pool in " + flow + " for a step", step, pools.keySet());
        }
        PoolChange whole = PoolChange.of(change.appliedTo(before));
        store.update(flow, stored -> {
            Map<String, PoolChange> steps = new HashMap<>(chosen(stored));
            steps.put(step, whole);
            return DeploymentNote.POOLS.added(stored, JsonRecords.text(new Chosen(steps)));
        });
        changing.askAll(flow);
        return whole;
    }

    /** Gives this node's open pools what is stored for them. */
    static void apply(Deployment deployment) {
        chosen(deployment)
                .forEach((step, change) ->
                        Pools.shared().restaff(new PoolName(deployment.flow(), step), change.appliedTo(Staffing.AUTO)));
    }

    static Flow withChanges(Flow flow, Deployment deployment) {
        Map<String, PoolChange> chosen = chosen(deployment);
        return flow.withNodes(flow.nodes().stream()
                .map(node -> node instanceof Node.Step step && chosen.containsKey(step.name())
                        ? step.withStaffing(
                                requireNonNull(chosen.get(step.name())).appliedTo(step.staffing()))
                        : node)
                .toList());
    }

    private static Map<String, PoolChange> chosen(Deployment deployment) {
        return DeploymentNote.POOLS
                .in(deployment)
                .map(json -> JsonRecords.read(json, Chosen.class).steps())
                .orElse(Map.of());
    }
}
