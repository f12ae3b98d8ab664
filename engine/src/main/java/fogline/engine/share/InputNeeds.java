package fogline.engine.share;

import fogline.api.data.Schema;
import fogline.api.option.Named;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.api.step.Purity;
import fogline.api.step.Trait;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a step needs of the way in which its records reach it.
 *
 * @param body what stands after its verb
 */
public record InputNeeds(Setting body, Node node) {
    private static final Pattern FIELD = Pattern.compile("\\{([^{}]+)}");

    /** Of each step, in the flow's order. */
    static List<InputNeeds> ofSteps(Flow flow) {
        Map<String, Named<Setting>> verbs = flow.verbs();
        Setting none = new Setting.Mapping(List.of(), flow.written().place());
        return flow.nodes().stream()
                .map(node -> {
                    // The checker puts a merge of its own before a step that lists several inputs.
                    Named<Setting> verb = verbs.get(node.name());
                    return verb == null ? new InputNeeds(none, node) : new InputNeeds(verb.value(), node);
                })
                .toList();
    }

    /** Empty if any record may go to any instance; no fields if all must meet. */
    public Optional<List<String>> key() {
        return node instanceof Node.Step step && !node.has(Trait.FORGETFUL) ? step.key(0) : Optional.empty();
    }

    public boolean tellsInputsApart() {
        return node.has(Trait.ALIGNS_INPUTS) || (node.inputs().size() > 1 && !node.has(Trait.FORGETFUL));
    }

    public boolean isLive() {
        return node.inputs().stream().anyMatch(link -> link.input().isLive());
    }

    public boolean isTimeWindow() {
        return node.has(Trait.TIME_WINDOWS);
    }

    public boolean emitsByTime() {
        return node.has(Trait.EMITS_BY_TIME);
    }

    /** Whether it tells late records from others. One that depends on the outside world may. */
    public boolean followsTime() {
        return key().isPresent() && ((Node.Step) node).purity() != Purity.RECORDS && !node.has(Trait.IGNORES_LATENESS);
    }

    public boolean dependsOnOrder() {
        return (key().isPresent() && !node.has(Trait.IGNORES_ARRIVAL_ORDER))
                || (!isLive() && node.has(Trait.SETTLES_TIES_BY_ORDER));
    }

    /** Of a sink that keeps the order of each key's records, or only the last of them: the fields of that key. */
    public Optional<List<String>> sinkKey() {
        if (!(node instanceof Node.Write)) {
            return Optional.empty();
        }
        Optional<List<String>> written = option("retain").map(Shapes.FLAG::read).orElse(false)
                ? option("uri").map(InputNeeds::fieldsIn)
                : option("key").map(Shapes.listOf(Shapes.TEXT)::read);
        Schema input = node.inputs().get(0).input().schema();
        return written.map(names -> names.stream()
                .map(input::indexOf)
                .filter(index -> index >= 0)
                .map(index -> input.field(index).name())
                .toList());
    }

    public Optional<Setting> option(String name) {
        return body instanceof Setting.Mapping options ? options.find(name) : Optional.empty();
    }

    private static List<String> fieldsIn(Setting uri) {
        return FIELD.matcher(Shapes.TEXT.read(uri))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    /** The fields that hold a value after the step, given those that held it before. */
    Set<String> follow(Set<String> holders) {
        return node instanceof Node.Step step ? step.traits().lineage().follow(holders, step.plan()) : Set.of();
    }
}
