package fogline.planner.partition;

import fogline.planner.graph.StepGraph;
import fogline.planner.text.Explanations;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** Explains labels that make parts feed each other, by the edges of one such cycle. */
final class PartCycle {
    private static final int MOST_SHOWN = 12;

    private final StepGraph graph;
    private final int[] leader;
    private final Map<Integer, List<StepGraph.Edge>> leaving;

    /** @param leader for each step, the first one with its label, or itself if it has none */
    PartCycle(StepGraph graph, int[] leader) {
        this.graph = graph;
        this.leader = leader;
        leaving = graph.edges().stream().collect(Collectors.groupingBy(edge -> leader[edge.from()]));
    }

    /** @param start the first step of a label whose block holds another label */
    CannotSplit through(int start, int[] blockOf) {
        List<StepGraph.Edge> cycle = new ArrayList<>(shortestPath(
                start,
                step -> step != start
                        && blockOf[step] == blockOf[start]
                        && step(step).part().isPresent()));
        cycle.addAll(shortestPath(leader[cycle.get(cycle.size() - 1).to()], step -> step == start));
        List<String> legs = new ArrayList<>();
        List<String> names = new ArrayList<>();
        String sender = label(start);
        for (StepGraph.Edge edge : cycle) {
            names.add(Explanations.quoted(step(edge.from()).name()));
            if (step(edge.to()).part().isPresent()) {
                names.add(Explanations.quoted(step(edge.to()).name()));
                legs.add("part " + sender + " feeds part " + label(edge.to()) + ": " + shortened(names, " -> "));
                sender = label(edge.to());
                names.clear();
            }
        }
        return new CannotSplit("The parts would form a cycle, and records may only flow one way between parts:\n  "
                + shortened(legs, "\n  ")
                + "\nGive one of these steps another part, or join the parts.");
    }

    /** Steps with one label count as one vertex, which goes by their leader. */
    private List<StepGraph.Edge> shortestPath(int start, IntPredicate isEnd) {
        StepGraph.Edge[] reachedBy = new StepGraph.Edge[leader.length];
        Queue<Integer> open = new ArrayDeque<>();
        int vertex = start;
        for (; !isEnd.test(vertex); vertex = open.remove()) {
            for (StepGraph.Edge edge : leaving.getOrDefault(vertex, List.of())) {
                if (reachedBy[leader[edge.to()]] == null) {
                    reachedBy[leader[edge.to()]] = edge;
                    open.add(leader[edge.to()]);
                }
            }
        }
        Deque<StepGraph.Edge> path = new ArrayDeque<>();
        for (; vertex != start; vertex = leader[reachedBy[vertex].from()]) {
            path.push(reachedBy[vertex]);
        }
        return List.copyOf(path);
    }

    private static String shortened(List<String> items, String separator) {
        return items.size() <= MOST_SHOWN
                ? String.join(separator, items)
                : String.join(separator, items.subList(0, MOST_SHOWN - 2))
                        + separator + "(" + (items.size() - MOST_SHOWN + 1) + " more)" + separator
                        + items.get(items.size() - 1);
    }

    private String label(int step) {
        return Explanations.quoted(step(step).part().orElseThrow());
    }

    private StepGraph.Step step(int step) {
        return graph.steps().get(step);
    }
}
