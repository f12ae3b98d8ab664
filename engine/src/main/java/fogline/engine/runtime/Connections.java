package fogline.engine.runtime;

import static java.util.Objects.requireNonNull;

import fogline.api.io.ReadContext;
import fogline.api.io.Sink;
import fogline.api.io.SinkPlan;
import fogline.api.io.Source;
import fogline.api.io.WriteContext;
import fogline.engine.endpoint.Rejects;
import fogline.engine.flow.FieldUse;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** Opens what a run needs, and closes it again. Every sink may refuse the run before any is opened. */
final class Connections implements AutoCloseable {
    /** Something that may fail in a way that the user has to hear of. */
    interface Attempt {
        void run() throws Exception;
    }

    private record Opened(String step, AutoCloseable resource) {}

    private final Map<String, Source> sources = new HashMap<>();
    private final Map<String, Sink> sinks = new HashMap<>();
    private final Deque<Opened> opened = new ArrayDeque<>();

    void open(Flow flow, SinkPlan rejects) {
        FieldUse use = new FieldUse(flow);
        for (Node.Read node : flow.nodes(Node.Read.class)) {
            ReadContext context = new ReadContext(node.schema(), use.of(node));
            attempt(
                    node.name(),
                    () -> sources.put(
                            node.name(),
                            closing(node.name(), node.reading().source().open(context))));
        }
        Function<String, WriteContext> contexts = InputFiles.contexts(flow);
        Map<String, SinkPlan> plans = new LinkedHashMap<>();
        flow.nodes(Node.Write.class).forEach(node -> plans.put(node.name(), node.sink()));
        plans.put(Rejects.NAME, rejects);
        plans.forEach((step, plan) -> attempt(step, () -> plan.verify(contexts.apply(step))));
        plans.forEach((step, plan) ->
                attempt(step, () -> sinks.put(step, closing(step, plan.open(contexts.apply(step))))));
    }

    Source source(Node.Read node) {
        return requireNonNull(sources.get(node.name()));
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
        } catch (Exception e) {
            throw new RunFailure(step, e);
        }
    }
}
