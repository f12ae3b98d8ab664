package fogline.planner.place;

import static fogline.engine.text.Wording.counted;
import static fogline.planner.text.Explanations.listed;
import static fogline.planner.text.Explanations.number;
import static fogline.planner.text.Explanations.quoted;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says why nothing fits, in terms of the problem's own nodes and streams. */
final class Faults {
    private static final int MOST_LINES = 10;

    private Faults() {}

    /** Present if some task has too few nodes for its copies. */
    static Optional<Outcome> ofCopies(Problem problem) {
        List<String> lines = new ArrayList<>();
        for (Problem.Task task : problem.tasks()) {
            int allowed = (int) IntStream.range(0, problem.nodes().size())
                    .filter(node -> Double.isFinite(task.copyCost(node)))
                    .count();
            if (allowed < task.copies()) {
                lines.add("Task " + quoted(task.name()) + " needs a node for each copy, " + task.copies()
                        + " in all, and has " + counted(allowed, "node") + " to choose from.");
            }
        }
        return lines.isEmpty() ? Optional.empty() : Optional.of(new Outcome.Impossible(joined(lines)));
    }

    /** The plain causes, if there are any, and what is overloaded in the solution that comes closest. */
    static String of(Model model, Solution closest) {
        List<String> causes = new ArrayList<>();
        for (int t = 0; t < model.tasks; t++) {
            homebound(model, t).ifPresent(causes::add);
        }
        double[] loads = Solution.loads(model, closest.route());
        List<String> overloads = IntStream.range(0, model.nodes)
                .filter(node -> loads[node] > model.bandwidth[node])
                .boxed()
                .sorted(Comparator.comparingDouble(node -> model.bandwidth[node] - loads[node]))
                .map(node -> "  " + overload(model, closest, node, loads[node]))
                .toList();
        return (causes.isEmpty() ? "" : joined(causes) + "\n") + "The closest placement found overloads "
                + counted(overloads.size(), "node") + ":\n" + joined(overloads);
    }

    /** Streams that are too large to travel need a copy at home, and the task may have too few. */
    private static Optional<String> homebound(Model model, int task) {
        List<Integer> stuck = IntStream.range(model.first[task], model.first[task + 1])
                .filter(s -> model.rate[s] > model.bandwidth[model.home[s]]
                        || IntStream.range(0, model.nodes)
                                .noneMatch(n -> n != model.home[s]
                                        && model.allows(task, n)
                                        && model.rate[s] <= model.bandwidth[n]))
                .boxed()
                .toList();
        List<Integer> homes = stuck.stream().map(s -> model.home[s]).distinct().toList();
        List<Integer> barred =
                stuck.stream().filter(s -> !model.allows(task, model.home[s])).toList();
        if (homes.size() <= model.copies[task] && barred.isEmpty()) {
            return Optional.empty();
        }
        List<String> named = (barred.isEmpty() ? stuck : barred)
                .stream()
                        .map(s -> quoted(name(model, s)) + " (rate " + number(model.rate[s]) + " at "
                                + node(model, model.home[s]) + ")")
                        .toList();
        String lack = barred.isEmpty()
                ? "they are at " + homes.size() + " nodes, and have " + model.copies[task]
                        + (model.copies[task] == 1 ? " copy" : " copies")
                : "no copy may be where they are";
        return Optional.of("Task " + quoted(model.problem.tasks().get(task).name())
                + " has streams that no bandwidth can carry to another node, but " + lack + ": " + listed(named) + ".");
    }

    private static String overload(Model model, Solution closest, int node, double load) {
        int[] route = closest.route();
        List<String> streams = IntStream.range(0, model.streams)
                .filter(s -> route[s] != model.home[s] && (route[s] == node || model.home[s] == node))
                .boxed()
                .sorted(Comparator.comparingDouble(s -> -model.rate[s]))
                .map(s -> quoted(name(model, s)) + " (" + number(model.rate[s])
                        + (route[s] == node ? " from " + node(model, model.home[s]) : " to " + node(model, route[s]))
                        + ")")
                .toList();
        return node(model, node) + " carries " + number(load) + ", over its "
                + number(model.problem.nodes().get(node).bandwidth()) + ": " + listed(streams) + ".";
    }

    private static String name(Model model, int stream) {
        int task = model.task[stream];
        return model.problem
                .tasks()
                .get(task)
                .streams()
                .get(stream - model.first[task])
                .name();
    }

    private static String node(Model model, int node) {
        return quoted(model.problem.nodes().get(node).name());
    }

    private static String joined(List<String> lines) {
        return lines.stream().limit(MOST_LINES).collect(Collectors.joining("\n"))
                + (lines.size() > MOST_LINES ? "\n  and " + (lines.size() - MOST_LINES) + " more." : "");
    }
}
