package fogline.engine.flow;

import static java.util.Objects.requireNonNull;

import fogline.api.io.SinkPlan;
import fogline.api.option.Named;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A checked flow.
 *
 * @param nodes each after those that feed it
 * @param rejects where rejects go, if not to the state folder
 * @param warnings what is allowed but probably not meant
 * @param fingerprint changes with any edit of a step
 * @param stepFingerprints each changes with an edit after which that step cannot use its state
 * @param lineages each changes with an edit after which that step may output other records
 * @param microFlow whether it is a part of a larger flow
 * @param written what its file says
 */
public record Flow(
        String name,
        StateFolder state,
        List<Node> nodes,
        Optional<SinkPlan> rejects,
        List<TestCase> tests,
        List<String> warnings,
        String fingerprint,
        Map<String, String> stepFingerprints,
        Map<String, String> lineages,
        boolean microFlow,
        Setting.Mapping written) {

    public <T extends Node> List<T> nodes(Class<T> kind) {
        return nodes.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public Flow withNodes(List<Node> others) {
        return new Flow(
                name,
                state,
                others,
                rejects,
                tests,
                warnings,
                fingerprint,
                stepFingerprints,
                lineages,
                microFlow,
                written);
    }

    public Flow with(StateFolder otherState, boolean asMicroFlow) {
        return new Flow(
                name,
                otherState,
                nodes,
                rejects,
                tests,
                warnings,
                fingerprint,
                stepFingerprints,
                lineages,
                asMicroFlow,
                written);
    }

    public String fingerprint(String step) {
        return stepFingerprints.getOrDefault(step, "");
    }

    /** The names of all whose records can reach this one. */
    public Set<String> stepsBefore(Node last) {
        return stepsBefore(nodes, node -> node.name().equals(last.name()));
    }

    /** The same for any of several. The nodes are in a flow's order. */
    public static Set<String> stepsBefore(List<Node> nodes, Predicate<Node> isLast) {
        Set<String> before = new HashSet<>();
        for (int i = nodes.size() - 1; i >= 0; i--) {
            Node node = nodes.get(i);
            if (isLast.test(node) || before.contains(node.name())) {
                node.inputs().forEach(link -> before.add(link.from()));
            }
        }
        return before;
    }

    /** By step, its verb and what stands after it. A merge that the checker has added is not among them. */
    public Map<String, Named<Setting>> verbs() {
        Map<String, Named<Setting>> verbs = new HashMap<>();
        for (Named<Setting> step : written.find("steps")
                .map(Shapes::mapping)
                .map(Setting.Mapping::entries)
                .orElse(List.of())) {
            verbs.put(step.name(), WrittenStep.verbOf(Shapes.mapping(step.value())));
        }
        return verbs;
    }

    public boolean isLive() {
        return nodes(Node.Read.class).stream()
                .anyMatch(node -> node.reading().source().isLive());
    }

    /** What marks it as finished for good; empty if it starts afresh after its end. */
    public Optional<String> finishedMark() {
        if (microFlow) {
            return Optional.of(fingerprint);
        }
        return nodes(Node.Read.class).stream()
                .filter(node -> node.reading().source().isSpentOnce())
                .map(node -> requireNonNull(lineages.get(node.name())))
                .sorted()
                .reduce(String::concat);
    }

    public boolean hasPools() {
        return nodes.stream().anyMatch(Node::isPooled);
    }

    /** Whether its input can be read again from a checkpoint. */
    public boolean canResume() {
        return nodes(Node.Read.class).stream()
                .allMatch(node -> node.reading().source().canResume());
    }
}
