package fogline.engine.runtime;

import static java.util.Objects.requireNonNull;

import fogline.api.io.Custody;
import fogline.api.io.ReadContext;
import fogline.api.io.SharedSourcePlan;
import fogline.api.io.Sink;
import fogline.api.io.SinkPlan;
import fogline.api.io.Source;
import fogline.api.io.SourcePlan;
import fogline.api.io.WriteContext;
import fogline.engine.endpoint.Rejects;
import fogline.engine.flow.FieldUse;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.link.LinkPlan;
import fogline.engine.link.Repetition;
import fogline.engine.link.Upstream;
import fogline.engine.share.Share;
import fogline.engine.state.Snapshot;
import fogline.engine.state.StepState;
import fogline.engine.trigger.Triggered;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Opens what a run needs, and closes it again. Every sink may refuse the run before any is opened. */
final class Connections implements AutoCloseable {
    /** Something that may fail in a way that the user has to hear of. */
    interface Attempt {
        void run() throws Exception;
    }

    private record Opened(String step, AutoCloseable resource) {}

    final Snapshot snapshot;
    final Reporters reporters;

    /** Null unless this is a node's share of a flow. */
    final @Nullable Ports ports;

    private final Map<String, Source> sources = new HashMap<>();
    private final Map<String, Sink> sinks = new HashMap<>();
    private final Map<String, Doubts> doubts = new HashMap<>();
    private final Deque<Opened> opened = new ArrayDeque<>();

    Connections(Snapshot snapshot, Reporters reporters, @Nullable Ports ports) {
        this.ports = ports;
        this.snapshot = snapshot;
        this.reporters = reporters;
    }

    /** For a whole flow in this process. */
    static Connections alone(Snapshot snapshot, Consumer<String> notices, Custody custody) {
        return new Connections(snapshot, new Reporters(new Scheduler(), notices, custody), null);
    }

    void open(Flow flow, SinkPlan rejects) {
        FieldUse use = new FieldUse(flow);
        for (Node.Read node : flow.nodes(Node.Read.class)) {
            String step = node.name();
            if (!runs(step)) {
                continue;
            }
            ReadContext context = new ReadContext(
                    node.schema(), use.of(node), flow.state().of(step), stored(step), reporters.of(step));
            attempt(step, () -> sources.put(step, closing(step, open(flow, node, context))));
        }
        InputFiles inputs = InputFiles.of(flow);
        Function<String, WriteContext> contexts = step -> new WriteContext(
                flow.state().of(step),
                inputs.files(),
                inputs.identity(),
                stored(step),
                reporters.of(step),
                file -> InputFiles.wouldRead(flow, file));
        Map<String, SinkPlan> plans = new LinkedHashMap<>();
        flow.nodes(Node.Write.class).stream()
                .filter(node -> runs(node.name()))
                .forEach(node -> plans.put(
                        node.name(),
                        node.sink() instanceof LinkPlan link
                                ? context -> link.open(context, upstream(flow, node))
                                : node.sink()));
        plans.put(Rejects.NAME, rejects);
        plans.forEach((step, plan) -> attempt(step, () -> plan.verify(contexts.apply(step))));
        plans.forEach((step, plan) ->
                attempt(step, () -> sinks.put(step, closing(step, plan.open(contexts.apply(step))))));
    }

    boolean runs(String step) {
        return ports == null || ports.share.runs(step);
    }

    /** Whether other nodes run this step too. */
    boolean shares(String step) {
        return ports != null && ports.share.layout().isEverywhere(step);
    }

    /** What a step's connector had stored. */
    byte @Nullable [] stored(String step) {
        return snapshot.step(step).map(StepState::connector).orElse(null);
    }

    Doubts doubts(Node.Read source) {
        return doubts.computeIfAbsent(
                source.name(), name -> new Doubts(source.reading().source().repeats(), stored(name) != null));
    }

    Source source(String step) {
        return requireNonNull(sources.get(step));
    }

    Sink sink(String step) {
        return requireNonNull(sinks.get(step));
    }

    /** Has something closed along with the rest. */
    <T extends AutoCloseable> T closing(String step, T resource) {
        opened.push(new Opened(step, resource));
        return resource;
    }

    @Override
    public void close() {
        RunFailure first = null;
        while (!opened.isEmpty()) {
            Opened last = opened.pop();
            try {
                attempt(last.step(), last.resource()::close);
            } catch (RunFailure e) {
                first = first == null ? e : first;
            }
        }
        if (first != null) {
            throw first;
        }
    }

    static void attempt(String step, Attempt action) {
        try {
            action.run();
        } catch (Exception | OutOfMemoryError e) {
            throw new RunFailure(step, e);
        }
    }

    private Source open(Flow flow, Node.Read node, ReadContext context) throws IOException {
        SourcePlan plan = node.reading().source();
        Share share = ports != null && shares(node.name()) ? ports.share : null;
        Triggered.Opener source =
                share == null ? plan::open : own -> ((SharedSourcePlan) plan).open(own, share.node(), share.nodes());
        if (share != null && !share.isHome()) {
            return source.open(context.at(Triggered.ofSource(context.position())));
        }
        return plan.isLive() ? Triggered.open(flow, node, context, source) : source.open(context);
    }

    private Upstream upstream(Flow flow, Node.Write link) {
        Repetition repetition = Repetition.of(flow, link);
        return new Upstream(
                requireNonNull(flow.lineages().get(link.name())),
                repetition.remembering().stream()
                        .allMatch(step -> snapshot.step(step).isPresent()),
                repetition.obstacle().isEmpty(),
                doubts(repetition.sources().get(0))::count);
    }
}
