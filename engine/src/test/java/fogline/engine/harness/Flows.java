package fogline.engine.harness;

import fogline.api.io.SinkPlan;
import fogline.api.option.FlowException;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.flow.FlowFile;
import fogline.engine.flow.Node;
import fogline.engine.runtime.RejectLog;
import fogline.engine.runtime.Run;
import fogline.engine.state.Counts;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks and runs flow files in a test's folder. */
public final class Flows {
    public static final Catalog CATALOG = Catalog.installed();

    private Flows() {}

    public static Flow check(Path folder, String text, String... variables) {
        Map<String, String> given = new HashMap<>();
        for (int i = 0; i < variables.length; i += 2) {
            given.put(variables[i], variables[i + 1]);
        }
        return new FlowFile(folder.resolve("flow.yaml"), text).check(CATALOG, given, Optional.empty());
    }

    /** Each mistake as {@code line:column: message}. */
    public static List<String> mistakes(String text, String... variables) {
        try {
            check(Path.of(""), text, variables);
            return List.of();
        } catch (FlowException e) {
            return e.mistakes().stream()
                    .map(mistake -> mistake.toString().substring("flow.yaml:".length()))
                    .toList();
        }
    }

    public static Counts run(Path folder, String text, String... variables) {
        return run(check(folder, text, variables));
    }

    public static Counts run(Flow flow) {
        try (Run run = Run.start(flow, 2, RejectLog.plan(flow, CATALOG.endpoints(), notice -> {}))) {
            run.awaitEnd();
            return run.counts();
        }
    }

    /** The same flow, with every sink replaced. */
    public static Flow writingTo(Flow flow, SinkPlan sink) {
        return flow.withNodes(flow.nodes().stream()
                .map(node ->
                        node instanceof Node.Write write ? new Node.Write(write.name(), write.input(), sink) : node)
                .toList());
    }
}
