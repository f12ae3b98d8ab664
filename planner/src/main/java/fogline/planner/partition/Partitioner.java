package fogline.planner.partition;

import fogline.api.data.Names;
import fogline.engine.text.Wording;
import fogline.planner.graph.Split;
import fogline.planner.graph.StepGraph;
import fogline.planner.text.Explanations;
import fogline.planner.text.FreeName;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** Splits a graph by its steps' labels, into a given number of parts, or both. The same input gives the same split. */
public final class Partitioner {
    private Partitioner() {}

    /**
     * Labelled steps stay in their parts, the parts form no cycle, and the other steps go where they cut fewest bytes.
     *
     * @param parts if given, exactly so many are made, and none holds more work than 1.2 x total / parts or the
     *     heaviest step; if not, the labels name all parts, and work plays no role
     */
    public static Split split(StepGraph graph, OptionalInt parts) throws CannotSplit {
        Blocks blocks = Blocks.of(graph);
        return named(blocks, parts.isPresent() ? balanced(blocks, parts.getAsInt()) : byLabels(blocks));
    }

    /** As {@link #split}, but if no balanced split is found, it gives the one with the least work above the limit. */
    public static Split closest(StepGraph graph, int parts) throws CannotSplit {
        Blocks blocks = Blocks.of(graph);
        checkCount(blocks, parts);
        return named(blocks, search(blocks.graph(), blocks.balanced(parts)).best());
    }

    private static Split named(Blocks blocks, Assignment best) {
        int[] partOf = Orders.renumbered(Orders.spread(best.partOf(), blocks.blockOf()));
        return new Split(
                blocks.steps(),
                names(blocks.steps(), partOf),
                Arrays.stream(partOf).boxed().toList());
    }

    private static Assignment byLabels(Blocks blocks) throws CannotSplit {
        if (blocks.labels().isEmpty()) {
            throw new CannotSplit("No step has a \"part\". Give steps one, or ask for a number of parts with --parts.");
        }
        Graph graph = blocks.graph();
        Goal goal = new Goal(blocks.labels().size(), graph.totalWork());
        int[] plain = Slices.fill(graph, Orders.natural(graph), goal).orElseThrow();
        return Search.run(graph, goal, plain).best();
    }

    private static Assignment balanced(Blocks blocks, int parts) throws CannotSplit {
        checkCount(blocks, parts);
        Goal goal = blocks.balanced(parts);
        Imbalance imbalance = new Imbalance(blocks, goal);
        imbalance.refuseIfEvident();
        Search.Outcome outcome = search(blocks.graph(), goal);
        if (!outcome.best().isBalanced()) {
            throw imbalance.after(outcome);
        }
        return outcome.best();
    }

    private static Search.Outcome search(Graph graph, Goal goal) {
        return Search.run(graph, goal, Slices.even(graph, Orders.natural(graph), goal.parts()));
    }

    private static void checkCount(Blocks blocks, int parts) throws CannotSplit {
        String refusal = "Cannot make " + Wording.counted(parts, "part") + ": ";
        if (parts < 1) {
            throw new CannotSplit(refusal + "--parts must be at least 1.");
        }
        if (parts > blocks.blockOf().length) {
            throw new CannotSplit(refusal + "each needs a step, and there "
                    + (blocks.blockOf().length == 1 ? "is" : "are") + " only " + blocks.blockOf().length + ".");
        }
        if (parts < blocks.labels().size()) {
            throw new CannotSplit(refusal + "the steps already name "
                    + blocks.labels().size() + " ("
                    + Explanations.listed(
                            blocks.labels().stream().map(Explanations::quoted).toList()) + ").");
        }
        if (parts > blocks.graph().size()) {
            throw new CannotSplit(refusal + "steps with the same \"part\" stay together, with all steps between them,"
                    + " and that leaves at most " + blocks.graph().size() + ".");
        }
    }

    /** A part without a label is named for its number in the matrices. */
    private static List<String> names(StepGraph graph, int[] partOf) {
        String[] names = new String[Arrays.stream(partOf).max().orElseThrow() + 1];
        Set<String> taken = new HashSet<>();
        for (int step = 0; step < partOf.length; step++) {
            int part = partOf[step];
            graph.steps().get(step).part().ifPresent(label -> {
                names[part] = label;
                taken.add(Names.fold(label));
            });
        }
        for (int part = 0; part < names.length; part++) {
            if (names[part] == null) {
                names[part] = FreeName.of("part-" + (part + 1), "-", taken::add);
            }
        }
        return List.of(names);
    }
}
