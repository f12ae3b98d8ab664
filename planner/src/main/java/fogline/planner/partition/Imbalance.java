package fogline.planner.partition;

import fogline.planner.graph.StepGraph;
import fogline.planner.text.Explanations;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Explains why parts cannot be balanced. It says "cannot" only of what is proved. */
final class Imbalance {
    /** How far from the number of parts that was asked for another is looked for. */
    private static final int REACH = 20;

    private final Blocks blocks;
    private final Graph graph;
    private final Goal goal;

    Imbalance(Blocks blocks, Goal goal) {
        this.blocks = blocks;
        this.graph = blocks.graph();
        this.goal = goal;
    }

    /** Refuses what needs no search: among any jK + 1 blocks, j + 1 must share one of the K parts. */
    void refuseIfEvident() throws CannotSplit {
        int[] heaviestFirst = IntStream.range(0, graph.size())
                .boxed()
                .sorted(Comparator.comparingLong(block -> -graph.work()[block]))
                .mapToInt(block -> block)
                .toArray();
        if (graph.work()[heaviestFirst[0]] > goal.capacity()) {
            List<StepGraph.Step> steps = blocks.stepsOf(block -> block == heaviestFirst[0]);
            String label = steps.stream()
                    .flatMap(step -> step.part().stream())
                    .findFirst()
                    .orElseThrow();
            boolean allLabelled = steps.stream().allMatch(step -> step.part().isPresent());
            throw explain(
                    true,
                    "The steps of part " + Explanations.quoted(label)
                            + (allLabelled ? "" : ", with those between them,") + " already hold "
                            + Explanations.work(steps));
        }
        long[] sums = new long[graph.size() + 1];
        for (int rank = 0; rank < graph.size(); rank++) {
            sums[rank + 1] = sums[rank] + graph.work()[heaviestFirst[rank]];
        }
        int[] rankOf = Orders.positions(heaviestFirst);
        for (int sharing = 2, among = goal.parts() + 1; among <= graph.size(); sharing++, among += goal.parts()) {
            if (sums[among] - sums[among - sharing] > goal.capacity()) {
                int from = among - sharing;
                int to = among;
                throw explain(
                        true,
                        "Some part must take " + sharing + " of the " + among + " heaviest steps"
                                + (blocks.labels().isEmpty() ? "" : " (those that a label binds count as one)")
                                + ", and even the lightest of them hold "
                                + Explanations.work(
                                        blocks.stepsOf(block -> from <= rankOf[block] && rankOf[block] < to)));
            }
        }
    }

    CannotSplit after(Search.Outcome outcome) {
        int[] partOf = outcome.best().partOf();
        long[] loads = graph.contract(partOf).work();
        int fullest = IntStream.range(0, loads.length)
                .reduce((one, other) -> loads[other] > loads[one] ? other : one)
                .orElseThrow();
        return explain(
                outcome.isImpossible(),
                (outcome.isImpossible()
                                ? "Every split without a cycle of parts puts more than that in some part"
                                : "There are too many splits to try them all, so one may exist")
                        + ". The nearest that was found has a part of "
                        + Explanations.work(blocks.stepsOf(block -> partOf[block] == fullest)));
    }

    private CannotSplit explain(boolean isProved, String reason) {
        DoubleSummaryStatistics work = blocks.steps().steps().stream()
                .mapToDouble(StepGraph.Step::work)
                .summaryStatistics();
        double share = Goal.SLACK * work.getSum() / goal.parts();
        String formula = Goal.SLACK + " x " + Explanations.number(work.getSum()) + " / " + goal.parts();
        return new CannotSplit((isProved
                        ? "The work cannot be balanced over " + goal.parts() + " parts."
                        : "No balanced split into " + goal.parts() + " parts was found.")
                + " A part may hold " + Explanations.number(Math.max(share, work.getMax())) + " of it ("
                + (share >= work.getMax() ? formula : "the heaviest step, which is more than " + formula) + ").\n"
                + reason + ".\n" + advice());
    }

    /** Names only numbers of parts for which a split is at hand. */
    private String advice() {
        int[] order = Orders.natural(graph);
        IntPredicate works = parts -> parts >= 2
                && parts <= graph.size()
                && Slices.fill(graph, order, blocks.balanced(parts)).isPresent();
        String others = IntStream.of(-1, 1)
                .flatMap(sign -> IntStream.rangeClosed(1, REACH)
                        .map(away -> goal.parts() + sign * away)
                        .filter(works)
                        .limit(1))
                .mapToObj(parts -> "--parts " + parts)
                .collect(Collectors.joining(" or "));
        return (others.isEmpty() ? "Choose" : "Use " + others + ", or choose")
                + " the parts yourself with \"part\" and no --parts; they need not be balanced then.";
    }
}
