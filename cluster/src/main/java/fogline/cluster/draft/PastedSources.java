package fogline.cluster.draft;

import fogline.api.data.Names;
import fogline.api.io.SourcePlan;
import fogline.api.option.Named;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.cluster.message.Refused;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.flow.FlowFile;
import fogline.engine.flow.Node;
import fogline.engine.flow.WrittenStep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts files of pasted records in the place of a flow's sources. */
record PastedSources(Map<String, String> pasted, Catalog catalog, Path scratch) {
    private static final Set<String> KEPT_OPTIONS = Set.of("fields", "time", "verify");

    /** The flow's steps alone, under a name that no running flow has. Each source keeps its rules of time. */
    Flow in(Flow checked) throws IOException {
        List<String> sources =
                checked.nodes(Node.Read.class).stream().map(Node::name).toList();
        pasted.forEach((step, text) -> {
            if (!text.isBlank() && !sources.contains(step)) {
                throw Refused.invalid("the flow has no source \"" + step + "\". " + Names.hint(step, sources));
            }
        });
        Setting.Mapping steps = Shapes.mapping(checked.written().find("steps").orElseThrow());
        Flow flow = flowOf(steps, steps.entries().get(0).key());
        List<Node> nodes = new ArrayList<>();
        for (Node node : flow.nodes()) {
            nodes.add(
                    node instanceof Node.Read read
                            ? new Node.Read(read.name(), read.reading().withSource(file(read, steps, nodes.size())))
                            : node);
        }
        return flow.withNodes(nodes);
    }

    /** Pools are known by their flow's name, so each trial has its own. */
    private Flow flowOf(Setting steps, Scalar at) {
        return new FlowFile(scratch.resolve(scratch.getFileName() + ".yaml"), "")
                .check(catalog, mapping(at, Map.of("steps", steps)));
    }

    /** It is taken from a flow that would only copy it. */
    private SourcePlan file(Node.Read source, Setting.Mapping steps, int number) throws IOException {
        String text = pasted.getOrDefault(source.name(), "").replaceFirst("^\uFEFF", "");
        Path file = Files.writeString(scratch.resolve("pasted-" + number + ending(text.strip())), text);
        Named<Setting> verb =
                WrittenStep.verbOf(Shapes.mapping(steps.find(source.name()).orElseThrow()));
        Scalar at = verb.key();
        Map<String, Setting> copying = new LinkedHashMap<>();
        copying.put("in", mapping(at, Map.of("read", options(at, verb.value(), source, file))));
        copying.put("out", mapping(at, Map.of("write", at.withText("-"))));
        return flowOf(mapping(at, copying), at)
                .nodes(Node.Read.class)
                .get(0)
                .reading()
                .source();
    }

    private static String ending(String text) {
        if (text.isEmpty() || text.matches("(?s)\\{[^\\n]*\\}\\s*\\n.*|\\{[^\\n]*")) {
            return ".jsonl";
        }
        return text.startsWith("[") || text.startsWith("{") ? ".json" : ".csv";
    }

    /** A source that declares no fields, as a schedule does, gets those that it has. */
    private static Setting options(Scalar at, Setting written, Node.Read source, Path file) {
        Map<String, Setting> fields = new LinkedHashMap<>();
        source.schema()
                .fields()
                .forEach(field ->
                        fields.put(field.name(), at.withText(field.type().toString())));
        Map<String, Setting> options = new LinkedHashMap<>();
        options.put("uri", at.withText(file.toString()));
        options.put("fields", mapping(at, fields));
        if (written instanceof Setting.Mapping map) {
            map.entries().stream()
                    .filter(entry -> KEPT_OPTIONS.contains(entry.name()))
                    .forEach(entry -> options.put(entry.name(), entry.value()));
        }
        return mapping(at, options);
    }

    private static Setting mapping(Scalar at, Map<String, Setting> entries) {
        return new Setting.Mapping(
                entries.entrySet().stream()
                        .map(entry -> new Named<>(at.withText(entry.getKey()), entry.getValue()))
                        .toList(),
                at.place());
    }
}
