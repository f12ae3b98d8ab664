package fogline.engine.flow;

import fogline.api.data.Schema;
import fogline.api.option.Named;
import fogline.api.option.Option;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.api.step.Plan;
import fogline.engine.state.Checksum;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Sums up what a step says, so that a later run can tell whether its stored state still fits. A fingerprint is a short
 * checksum, from which no password can be read.
 */
final class Fingerprints {
    /** These say where records are and who asks for them, which may change as a flow moves. */
    private static final List<String> ACCESS =
            List.of("uri", "user", "password", "client", "ca", "certificate", "private_key", "spool");

    private final Map<String, String> lineages = new HashMap<>();
    private final Map<String, String> steps = new HashMap<>();
    private final Map<String, String> whole = new TreeMap<>();
    private final Map<String, String> codes = new HashMap<>();

    /** Takes what a step has from other files, before the step is added. */
    void noteCode(String step, String code) {
        codes.put(step, code);
    }

    /** A connector judges its own state, so only its kind counts here. */
    void addEndpoint(Node node, String verb, Setting body, String scheme) {
        addToWhole(node, verb, body);
        steps.put(node.name(), verb + " " + scheme);
        addLineage(
                node,
                scheme + site(node),
                body instanceof Setting.Mapping ? without(ACCESS, body) : new Setting.Mapping(List.of(), body.place()));
    }

    void addStep(Node.Step step, String verb, Setting body, List<Option<?>> adjustable) {
        addToWhole(step, verb, body);
        addLineage(step, verb, body);
        if (step.isPooled()) {
            // Its state is whole records, which are as good for another address, program or time-out.
            steps.put(
                    step.name(),
                    checksum("pooled " + step.inputs().get(0).input().schema()));
            return;
        }
        StringBuilder text = new StringBuilder(verb);
        append(without(adjustable.stream().map(Option::name).toList(), body), true, text);
        if (!adjustable.isEmpty() && step.plan() instanceof Plan.Stateful plan) {
            plan.keys().forEach(key -> text.append(key.field()));
        } else {
            // A step with several inputs keeps whole records. Any other keeps only what it looks up.
            for (Node.Link link : step.inputs()) {
                Schema schema = link.input().schema();
                text.append(IntStream.range(0, schema.size())
                        .filter(field -> step.plan() instanceof Plan.Combining
                                || link.input().uses(field))
                        .mapToObj(field -> schema.field(field).toString())
                        .toList());
            }
        }
        steps.put(step.name(), checksum(text.toString()));
    }

    Map<String, String> ofSteps() {
        return steps;
    }

    Map<String, String> lineages() {
        return lineages;
    }

    String ofFlow() {
        return checksum(whole.toString());
    }

    private void addLineage(Node node, String kind, Setting body) {
        StringBuilder text = new StringBuilder(kind + code(node));
        append(body, true, text);
        node.inputs().forEach(link -> text.append(' ').append(link.branch()).append(lineages.get(link.from())));
        lineages.put(node.name(), checksum(text.toString()));
    }

    private String code(Node node) {
        return codes.getOrDefault(node.name(), "");
    }

    private static String site(Node node) {
        return node instanceof Node.Read read ? read.reading().site().orElse("") : "";
    }

    private void addToWhole(Node node, String verb, Setting body) {
        StringBuilder text = new StringBuilder(verb + site(node) + code(node));
        append(body, true, text);
        whole.put(
                node.name(),
                text + " from "
                        + node.inputs().stream()
                                .map(link -> link.input().name())
                                .toList());
    }

    private static Setting without(List<String> names, Setting body) {
        return body instanceof Setting.Mapping map
                ? new Setting.Mapping(
                        map.entries().stream()
                                .filter(entry -> !names.contains(entry.name()))
                                .toList(),
                        map.place())
                : body;
    }

    /** The order of a step's options means nothing, but the order within one may. */
    private static void append(Setting setting, boolean sorted, StringBuilder text) {
        text.append('(');
        if (setting instanceof Scalar scalar) {
            text.append(scalar.text());
        } else if (setting instanceof Setting.Sequence list) {
            list.items().forEach(item -> append(item, false, text));
        } else {
            List<Named<Setting>> entries = new ArrayList<>(((Setting.Mapping) setting).entries());
            if (sorted) {
                entries.sort(Comparator.comparing(Named::name));
            }
            entries.forEach(entry -> append(entry.value(), false, text.append(entry.name())));
        }
        text.append(')');
    }

    private static String checksum(String text) {
        return Long.toHexString(Checksum.of(text));
    }
}
