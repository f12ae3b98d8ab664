package fogline.cli;

import fogline.engine.flow.FlowFile;
import fogline.engine.testing.FlowTester;
import fogline.planner.graph.Split;
import fogline.planner.graph.StepGraph;
import fogline.planner.partition.CannotSplit;
import fogline.planner.partition.Partitioner;
import fogline.planner.split.CheckedFlow;
import fogline.planner.split.Costs;
import fogline.planner.split.FlowStepGraph;
import fogline.planner.split.Part;
import fogline.planner.workflow.Workflow;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A flow or a workflow, divided as the command line asks.
 *
 * @param split of a flow's steps, or of a workflow's tasks alone
 * @param flow for a workflow, the flow that runs it
 */
record FlowDivision(Split split, CheckedFlow flow, List<Part> parts, Basis basis) {
    /** Where work and bytes come from. */
    enum Basis {
        ESTIMATES,
        SAMPLE,
        WORKFLOW
    }

    static FlowDivision ofFlow(Arguments arguments, OptionalInt count) {
        return ofFlow(arguments, FlowArguments.of(arguments), count);
    }

    static FlowDivision ofFlow(Arguments arguments, FlowArguments given, OptionalInt count) {
        CheckedFlow flow = given.showingMistakes(() -> {
            CheckedFlow checked = CheckedFlow.of(given.file(), given.variables());
            FlowTester.of(checked.flow());
            Part.checkLabels(checked);
            return checked;
        });
        flow.flow().warnings().forEach(Terminal::warn);
        boolean sampled = arguments.has(SampleArguments.OPTION);
        Costs costs = sampled
                ? Costs.measured(flow, given.showingMistakes(() -> SampleArguments.measure(arguments, flow)))
                : Costs.estimated(flow);
        Split split = splitNearly(arguments, FlowStepGraph.of(flow, costs), count);
        List<String> partOf = split.partOf().stream().map(split.parts()::get).toList();
        return new FlowDivision(split, flow, Part.all(flow, partOf, costs), sampled ? Basis.SAMPLE : Basis.ESTIMATES);
    }

    /** The paths of its flow start in {@code out}. */
    static FlowDivision ofWorkflow(Arguments arguments, OptionalInt count, Path out) {
        if (count.isEmpty()) {
            throw arguments.wrong("a workflow names no parts, so say how many to make with --parts K.");
        } else if (arguments.has(SampleArguments.OPTION)) {
            throw arguments.wrong("a workflow states its own runtimes and sizes, so it takes no --sample.");
        }
        Workflow workflow = ImportCommand.read(Path.of(arguments.operand(0)));
        Split split = split(arguments, workflow.graph(), count);
        FlowArguments imported = new FlowArguments(
                new FlowFile(out.resolve(workflow.name() + ".yaml"), workflow.toFlow(Optional.of(split))),
                FlowArguments.variables(arguments));
        CheckedFlow flow = imported.showingMistakes(() -> CheckedFlow.of(imported.file(), imported.variables()));
        List<String> partOf =
                flow.steps().stream().map(step -> step.part().orElseThrow()).toList();
        return new FlowDivision(split, flow, Part.all(flow, partOf, Costs.estimated(flow)), Basis.WORKFLOW);
    }

    private static Split split(Arguments arguments, StepGraph graph, OptionalInt count) {
        try {
            return Partitioner.split(graph, count);
        } catch (CannotSplit e) {
            throw refusal(arguments, e);
        }
    }

    /** A flow's costs are estimated or timed, and so too rough to refuse it by. */
    private static Split splitNearly(Arguments arguments, StepGraph graph, OptionalInt count) {
        if (count.isEmpty()) {
            return split(arguments, graph, count);
        }
        try {
            return Partitioner.split(graph, count);
        } catch (CannotSplit imbalance) {
            try {
                Split closest = Partitioner.closest(graph, count.getAsInt());
                Terminal.warn(imbalance.getMessage()
                        + "\nThis is the split that comes closest. Work is in nanoseconds, and only approximate.");
                return closest;
            } catch (CannotSplit e) {
                throw refusal(arguments, e);
            }
        }
    }

    private static Refusal refusal(Arguments arguments, CannotSplit cause) {
        return new Refusal("fogline: " + arguments.operand(0) + ": " + cause.getMessage() + "\n");
    }
}
