package fogline.planner.split;

import static java.util.Objects.requireNonNull;

import fogline.api.data.Names;
import fogline.api.data.Schema;
import fogline.api.option.Named;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.api.step.Input;
import fogline.api.step.Plan;
import fogline.engine.flow.FieldUse;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Works out, from the sinks backwards, which fields each input of each step has to have.
 *
 * <p>By the contract of {@link Input}, a step needs the value of a field that it looks up or passes on under the same
 * name. Names matter in more ways, which differ from verb to verb, so a verb that is not listed here keeps them all. If such a verb combines inputs, it may rename fields, so all values travel.
 */
final class FieldNeeds {
    /** These output nothing that they have not looked up. */
    private static final Set<String> REBUILDING = Set.of("select", "window", "correlate", "silence");
    /** These call a field of a later input {@code STEP_FIELD} if its name is taken. */
    private static final Set<String> PAIRING = Set.of("join", "gather");

    private static final Set<String> PASSING = Set.of(
            "filter",
            "route",
            "merge",
            "unnest",
            "set",
            "drop",
            "changes",
            "alarm",
            "dedupe",
            "lookup",
            "exec",
            "query",
            "distribute");
    private static final String PREVIOUS = "previous_";

    private final Map<String, Named<Setting>> verbs = new HashMap<>();
    private final Map<String, Need> ofOutputs = new HashMap<>();
    private final Map<Input, Need> ofInputs = new HashMap<>();
    private final FieldUse use;

    FieldNeeds(CheckedFlow flow) {
        use = new FieldUse(flow.flow());
        flow.steps().forEach(step -> verbs.put(step.name(), step.verb()));
        trace(flow.flow().nodes(), false);
        if (mayKeepSomeBaselines(flow.flow())) {
            trace(flow.flow().nodes(), true);
        }
    }

    Need of(Node.Link link) {
        return requireNonNull(ofInputs.get(link.input()));
    }

    /** The fields that a source decodes in the whole flow, and that need not travel. A bad value there is a reject. */
    List<String> onlyDecoded(Node.Read source) {
        Need need = ofOutput(source.name());
        BitSet decoded = use.of(source);
        Optional.ofNullable(source.reading().timing())
                .ifPresent(timing -> timing.field().ifPresent(decoded::clear));
        return decoded.stream()
                .mapToObj(field -> source.schema().field(field).name())
                .filter(name -> !need.hasValue(name))
                .toList();
    }

    /** {@code correlate} refuses an input that has some {@code previous_} fields, but not those of its pairs. */
    private boolean mayKeepSomeBaselines(Flow flow) {
        long makers = flow.nodes().stream()
                .filter(node -> added(node).stream().anyMatch(name -> name.startsWith(PREVIOUS)))
                .count();
        return makers > 1
                || ofInputs.values().stream()
                        .flatMap(need -> need.names().stream())
                        .anyMatch(name -> name.startsWith(PREVIOUS));
    }

    private void trace(List<Node> nodes, boolean withBaselines) {
        for (int i = nodes.size() - 1; i >= 0; i--) {
            Node node = nodes.get(i);
            List<Need> needs =
                    node.inputs().stream().map(link -> Need.nothing()).toList();
            if (node instanceof Node.Step step) {
                traceStep(step, needs, withBaselines);
            } else if (node instanceof Node.Write write) {
                write.schema().names().forEach(needs.get(0)::addValue);
            }
            for (int input = 0; input < needs.size(); input++) {
                Node.Link link = node.inputs().get(input);
                ofInputs.put(link.input(), needs.get(input));
                ofOutput(link.from()).addAll(needs.get(input));
            }
        }
    }

    private void traceStep(Node.Step step, List<Need> needs, boolean withBaselines) {
        Named<Setting> written = verbs.get(step.name());
        String verb = written == null ? "merge" : written.name();
        Need after = ofOutput(step.name());
        if (PAIRING.contains(verb) && step.plan() instanceof Plan.Combining plan) {
            Renaming.trace(step, plan, after, needs, listsFields(written));
            return;
        }
        boolean mayRename = step.plan() instanceof Plan.Combining && !PASSING.contains(verb);
        Set<String> replaced = written == null ? Set.of() : replaced(step, written);
        for (int i = 0; i < needs.size(); i++) {
            Input input = step.inputs().get(i).input();
            Need need = needs.get(i);
            for (int field = 0; field < input.schema().size(); field++) {
                String name = input.schema().field(field).name();
                boolean passes = !REBUILDING.contains(verb);
                if (mayRename || input.uses(field) || (passes && after.hasValue(name) && !replaced.contains(name))) {
                    need.addValue(name);
                } else if (passes && (after.hasName(name) || !PASSING.contains(verb))) {
                    need.addName(name);
                }
            }
        }
        keepNames(step, verb, needs.get(0), withBaselines);
    }

    private static boolean listsFields(@Nullable Named<Setting> verb) {
        return verb != null && Shapes.mapping(verb.value()).find("fields").isPresent();
    }

    /** The fields of its input whose values a step overwrites. */
    private static Set<String> replaced(Node.Step step, Named<Setting> verb) {
        Schema input = step.inputs().get(0).input().schema();
        List<String> names = switch (verb.name()) {
            case "set" ->
                Shapes.mapping(verb.value()).entries().stream().map(Named::name).toList();
            case "exec" -> input.names().contains("stdout") ? List.of("stdout") : List.of();
            case "query" -> input.equals(step.schema()) ? List.of() : input.names();
            default -> List.of();
        };
        return names.stream()
                .map(input::indexOf)
                .filter(field -> field >= 0)
                .map(field -> input.field(field).name())
                .collect(Collectors.toSet());
    }

    /** Adds the fields without which a step would be refused, or would name its own differently. */
    private static void keepNames(Node.Step step, String verb, Need need, boolean withBaselines) {
        List<String> input = step.inputs().get(0).input().schema().names();
        List<String> output = step.schema().names();
        switch (verb) {
            case "drop" -> {
                if (output.stream().noneMatch(need::hasName)) {
                    need.addName(output.get(0));
                }
                input.stream().filter(name -> !output.contains(name)).forEach(need::addName);
            }
            case "lookup" -> {
                Set<String> taken = Renaming.endings(added(step));
                input.stream().filter(name -> taken.contains(Names.fold(name))).forEach(need::addName);
            }
            case "correlate" ->
                input.stream()
                        .filter(name -> withBaselines && name.startsWith(PREVIOUS))
                        .forEach(need::addName);
            default -> {}
        }
    }

    /** The names of the fields that a step outputs and none of its inputs has. */
    private static Set<String> added(Node node) {
        Set<String> names = new HashSet<>(node.schema().names());
        node.inputs().forEach(link -> link.input().schema().names().forEach(names::remove));
        return names;
    }

    private Need ofOutput(String step) {
        return ofOutputs.computeIfAbsent(step, name -> Need.nothing());
    }
}
