package fogline.engine.share;

import fogline.api.io.SharedSourcePlan;
import fogline.engine.endpoint.Timing;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.flow.Processes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the sources and keyed steps that every node may run a share of. A divided step keeps the order of each key's
 * records and no other, so it stays whole if a later step's results could change with that.
 */
final class Divisible {
    private Divisible() {}

    static Set<String> in(Flow flow) {
        List<InputNeeds> steps = InputNeeds.ofSteps(flow);
        boolean exactLateness = flow.nodes(Node.Read.class).stream().anyMatch(Divisible::hasExactLateness);
        Set<String> whole = beforeTimedSinks(flow);
        whole.addAll(withRuns(flow));
        Set<String> divided = new HashSet<>();
        for (int index = steps.size() - 1; index >= 0; index--) {
            InputNeeds step = steps.get(index);
            boolean may = step.node() instanceof Node.Read source
                    ? source.reading().source() instanceof SharedSourcePlan && !hasExactLateness(source)
                    : !step.key().orElse(List.of()).isEmpty()
                            && disturbsNothing(step, steps.subList(index + 1, steps.size()), divided, exactLateness);
            if (may && !whole.contains(step.node().name())) {
                divided.add(step.node().name());
            }
        }
        return divided;
    }

    /** Which records of finite input are late must not depend on how the nodes' clocks interleave. */
    private static boolean hasExactLateness(Node.Read source) {
        Timing timing = source.reading().timing();
        return timing != null && timing.live() == null && timing.lateness().isPresent();
    }

    /** A link's reader is another flow, which may depend on any order; a file for each run must hear of every reject. */
    private static Set<String> beforeTimedSinks(Flow flow) {
        return Flow.stepsBefore(
                flow.nodes(),
                node -> node instanceof Node.Write write && write.sink().isTimed());
    }

    /** The journal is on the home, and has to see all of a run. */
    private static Set<String> withRuns(Flow flow) {
        Set<String> found = new HashSet<>(Processes.journalBytes(flow) > 0 ? Processes.starters(flow) : Set.of());
        for (Node node : flow.nodes()) {
            if (node.inputs().stream().anyMatch(input -> found.contains(input.from()))) {
                found.add(node.name());
            }
        }
        return found;
    }

    private static boolean disturbsNothing(
            InputNeeds step, List<InputNeeds> later, Set<String> divided, boolean exactLateness) {
        boolean passesLateRecords = exactLateness && !step.isTimeWindow();
        Map<String, LaneKey> orderedBy = new HashMap<>();
        orderedBy.put(step.node().name(), LaneKey.of(step.key().orElseThrow()).after(step));
        for (InputNeeds reader : later) {
            Optional<LaneKey> order = reader.node().inputs().stream()
                    .flatMap(input -> Stream.ofNullable(orderedBy.get(input.from())))
                    .reduce(LaneKey::and);
            if (order.isEmpty()) {
                continue;
            }
            if ((reader.dependsOnOrder() && !order.get().isWithin(reader.key().orElse(List.of())))
                    || !reader.sinkKey().map(order.get()::isWithin).orElse(true)
                    || (passesLateRecords && reader.followsTime())) {
                return false;
            }
            // Another divided step has answered for those behind it.
            if (!divided.contains(reader.node().name())) {
                orderedBy.put(reader.node().name(), order.get().after(reader));
            }
        }
        return true;
    }
}
