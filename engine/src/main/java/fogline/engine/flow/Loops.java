package fogline.engine.flow;

import fogline.api.io.Endpoint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the sinks whose messages come back to a source that feeds them. That may be meant, so it is no mistake. */
final class Loops {
    private final Map<String, Endpoint> sinks = new LinkedHashMap<>();

    void add(String sink, Endpoint written) {
        sinks.put(sink, written);
    }

    List<String> warnings(List<Node> nodes) {
        List<String> warnings = new ArrayList<>();
        for (Node node : nodes) {
            if (node instanceof Node.Read source) {
                for (Map.Entry<String, Endpoint> sink : sinks.entrySet()) {
                    if (source.reading().source().mayReceive(sink.getValue())
                            && Flow.stepsBefore(nodes, last -> last.name().equals(sink.getKey()))
                                    .contains(source.name())) {
                        warnings.add("\"" + sink.getKey() + "\" writes to a topic that \"" + source.name()
                                + "\" reads, so records go round without end unless a step between them drops them.");
                    }
                }
            }
        }
        return warnings;
    }
}
