package fogline.engine.errand;

import fogline.api.data.Batch;
import fogline.api.io.SourcePlan;
import fogline.api.step.Plan;
import fogline.api.step.Transform;
import fogline.api.step.Watermarks;
import fogline.engine.file.Stretches;
import fogline.engine.flow.FieldUse;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.runtime.StepFigures;
import fogline.engine.state.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One node's part in spreading the work of streams that are on one node. It answers the others' errands, and rewrites
 * the flow so that this node's run sends its own. Results, their order and checkpoints stay those of a run alone.
 */
public final class Errands implements AutoCloseable {
    private final Flow flow;
    private final Post post;
    private final Wire wire;
    private final List<StretchDesk> sources = new ArrayList<>();
    private final Map<String, SharedTransform> transforms = new HashMap<>();
    private final Map<String, PoolDesk> pools = new HashMap<>();
    private final Set<String> fused = ConcurrentHashMap.newKeySet();
    private final List<RouteCounts> routeCounts = new CopyOnWriteArrayList<>();

    /** @param threads how many errands this node works on at once */
    public Errands(Flow flow, Peers peers, int threads) {
        this.flow = flow;
        post = new Post(peers, threads);
        wire = new Wire(post);
        FieldUse use = new FieldUse(flow);
        for (Node.Read source : flow.nodes(Node.Read.class)) {
            Stretches.of(source.reading().source())
                    .filter(stretches -> !Route.startsRuns(flow, source))
                    .ifPresent(stretches -> sources.add(post.open(
                            source.name(), new StretchDesk(Route.of(flow, source, stretches), post, use.of(source)))));
        }
        for (Node.Step step : flow.nodes(Node.Step.class)) {
            if (Route.isPortable(step)) {
                Transform transform = ((Plan.Stateless) step.plan()).transform();
                transforms.put(step.name(), post.open(step.name(), new SharedTransform(step.name(), transform, post)));
            } else if (step.plan() instanceof Plan.Pooled) {
                pools.put(step.name(), post.open(step.name(), new PoolDesk(flow, step, post)));
            }
        }
    }

    /** Takes what another node has asked of this one. It never blocks. */
    public CompletableFuture<byte[]> answer(byte[] request) {
        return post.answer(request);
    }

    public Wire wire() {
        return wire;
    }

    /**
     * The flow for this node to run. It has the same steps, links and fingerprints.
     *
     * @param snapshot what the run resumes
     * @param onOneNode whether a step's input is on this node alone
     */
    public Flow spread(Snapshot snapshot, Predicate<String> onOneNode) {
        if (post.peers.count() == 1) {
            return flow;
        }
        Map<String, Node> changed = new HashMap<>();
        for (Node.Step step : flow.nodes(Node.Step.class)) {
            SharedTransform shared = transforms.get(step.name());
            if (shared != null && onOneNode.test(step.name())) {
                changed.put(step.name(), doing(step, shared));
            }
        }
        pools.forEach((step, desk) -> {
            if (onOneNode.test(step)) {
                changed.put(step, desk.shared());
            }
        });
        for (StretchDesk desk : sources) {
            if (post.peers.self() == Peers.HOME && desk.route.stretches().canBeCutHere()) {
                changed.put(desk.route.source().name(), inStretches(desk, snapshot));
                desk.route
                        .steps()
                        .forEach(step -> changed.put(step.name(), doing(step, (batch, output) -> output.emit(batch))));
            }
        }
        return flow.withNodes(flow.nodes().stream()
                .map(node -> changed.getOrDefault(node.name(), node))
                .toList());
    }

    /** Corrects the figures of this node's run for the work that was done in errands. */
    public List<StepFigures> figures(List<StepFigures> ofRun) {
        List<StepFigures> figures = new ArrayList<>(ofRun);
        routeCounts.forEach(counts -> figures.replaceAll(counts::correct));
        pools.values().forEach(desk -> desk.addTo(figures));
        return figures;
    }

    /** A few records of a step. For one that is done in errands, the run has seen only what the last of them gave. */
    public List<Batch> sample(String step, Function<String, List<Batch>> ofRun) {
        List<Batch> own =
                sources.stream().flatMap(desk -> desk.samples.of(step).stream()).toList();
        return own.isEmpty() && !fused.contains(step) ? ofRun.apply(step) : own;
    }

    /** It comes before the run is closed, whose threads may be waiting for another node. */
    @Override
    public void close() {
        post.close();
        pools.values().forEach(PoolDesk::close);
    }

    private Node inStretches(StretchDesk desk, Snapshot snapshot) {
        Route route = desk.route;
        StretchPiece.Ledger ledger = new StretchPiece.Ledger(route.names(), wire, new RouteCounts(route));
        routeCounts.add(ledger.counts());
        fused.addAll(route.names());
        // The window is ahead of the source if only the source's state was dropped.
        long watermark = Stream.of(route.source(), route.window())
                .filter(Objects::nonNull)
                .flatMap(node -> snapshot.step(node.name()).stream())
                .mapToLong(state -> state.watermark(0))
                .max()
                .orElse(Watermarks.START);
        SourcePlan plan = route.stretches().readBy(cutter -> new SpreadSource(cutter, desk, ledger, watermark));
        return new Node.Read(route.source().name(), route.source().reading().withSource(plan));
    }

    private static Node doing(Node.Step step, Transform transform) {
        return step.withPlan(new Plan.Stateless(step.schema(), step.plan().branches(), transform));
    }
}
