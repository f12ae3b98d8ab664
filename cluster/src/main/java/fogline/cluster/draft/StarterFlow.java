package fogline.cluster.draft;

import fogline.cluster.message.FlowGraph;
import fogline.planner.yaml.YamlText;
import java.util.List;
import java.util.Map;

/** A flow that runs a saved scheme on simulated readings, so that it needs no port, file or broker. */
final class StarterFlow {
    private static final FlowGraph.Field TEMP = new FlowGraph.Field("temp", "double");
    private static final Map<String, FlowGraph.Field> STAND_INS = Map.of(
            "boolean", new FlowGraph.Field("valve", "boolean"),
            "string", new FlowGraph.Field("device", "string"));

    private StarterFlow() {}

    /** Each input that is not among the {@code simulated} fields is made from one that is. */
    static String text(String scheme, List<FlowGraph.Field> inputs, List<FlowGraph.Field> simulated) {
        Map<String, Object> read = YamlText.map();
        Map<String, Object> madeUp = YamlText.map();
        for (FlowGraph.Field input : inputs.isEmpty() ? List.of(TEMP) : inputs) {
            FlowGraph.Field source = simulated.contains(input) ? input : STAND_INS.getOrDefault(input.type(), TEMP);
            read.put(source.name(), source.type());
            if (!source.equals(input)) {
                madeUp.put(input.name(), input.type().equals("long") ? "CAST(temp AS long)" : source.name());
            }
        }
        Map<String, Object> steps = YamlText.map(
                "readings", Map.of("read", YamlText.map("uri", "simulate:", "fields", YamlText.inline(read))));
        if (!madeUp.isEmpty()) {
            steps.put("made_up", Map.of("set", madeUp));
        }
        steps.put("calculate", Map.of("scheme", scheme + SchemeShelf.ENDING));
        steps.put("results", Map.of("write", "results.jsonl"));
        return YamlText.flow(YamlText.map("name", scheme, "steps", steps));
    }
}
