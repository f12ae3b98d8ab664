package fogline.cluster.view;

import fogline.api.option.Setting;
import fogline.cluster.message.FlowGraph;
import fogline.cluster.message.Refused;
import fogline.engine.flow.Flow;
import fogline.engine.flow.InputName;
import fogline.engine.flow.Node;
import fogline.engine.schedule.Schedule;
import fogline.planner.drawing.BoxLayout;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Draws a flow from its text, so that one with mistakes has a graph too. */
public final class Graphs {
    private static final int MOST_STEPS = 2000;
    private static final int FIRINGS = 3;

    private Graphs() {}

    /** With the {@code checked} flow, its steps also have their fields and firings. */
    public static FlowGraph of(Setting written, Optional<Flow> checked, boolean downwards) {
        List<StepOutline> steps = StepOutline.in(written);
        if (steps.size() > MOST_STEPS) {
            throw new Refused(
                    Refused.TOO_LARGE,
                    "a flow of more than " + MOST_STEPS + " steps is not drawn here. Try fogline graph");
        }
        Map<String, Integer> numbers = new HashMap<>();
        IntStream.range(0, steps.size())
                .forEach(i -> numbers.put(steps.get(i).name().text(), i));
        List<BoxLayout.Arrow> arrows = new ArrayList<>();
        List<Integer> branches = new ArrayList<>();
        for (int to = 0; to < steps.size(); to++) {
            for (String input : inputs(steps, to)) {
                Optional<InputName> name = InputName.resolve(input, numbers.keySet());
                int from = name.map(known -> numbers.get(known.step())).orElse(to);
                int branch = from == to
                        ? -1
                        : name.flatMap(InputName::branch)
                                .map(steps.get(from).branches()::indexOf)
                                .orElse(0);
                if (branch >= 0) {
                    arrows.add(new BoxLayout.Arrow(from, to));
                    branches.add(branch);
                }
            }
        }
        BoxLayout layout = BoxLayout.of(steps.size(), arrows, downwards);
        Map<String, Node> nodes = new HashMap<>();
        checked.ifPresent(flow -> flow.nodes().forEach(node -> nodes.put(node.name(), node)));
        return new FlowGraph(
                layout.width(),
                layout.height(),
                IntStream.range(0, steps.size())
                        .mapToObj(i -> step(
                                steps,
                                i,
                                Optional.ofNullable(
                                        nodes.get(steps.get(i).name().text())),
                                layout.boxes().get(i)))
                        .toList(),
                IntStream.range(0, arrows.size())
                        .mapToObj(i -> {
                            BoxLayout.Line line = layout.lines().get(i);
                            return new FlowGraph.Edge(
                                    steps.get(arrows.get(i).from()).name().text(),
                                    steps.get(arrows.get(i).to()).name().text(),
                                    branches.get(i),
                                    line.path(),
                                    line.labelX(),
                                    line.labelY());
                        })
                        .toList());
    }

    /** What a step reads, whether it says so or takes the step above. */
    public static List<String> inputs(List<StepOutline> steps, int index) {
        StepOutline step = steps.get(index);
        if (StepOutline.kindOf(step.verbName()).equals("source")) {
            return List.of();
        }
        return step.beside("from").isEmpty() && index > 0
                ? List.of(steps.get(index - 1).name().text())
                : step.beside("from");
    }

    private static FlowGraph.Step step(
            List<StepOutline> steps, int index, Optional<Node> node, BoxLayout.Corner corner) {
        StepOutline step = steps.get(index);
        int first = step.name().place().line();
        int last = index + 1 < steps.size()
                ? Math.max(first, steps.get(index + 1).name().place().line() - 1)
                : Integer.MAX_VALUE;
        return new FlowGraph.Step(
                step.name().text(),
                step.verbName(),
                StepOutline.kindOf(step.verbName()),
                step.summary(),
                step.beside("part").stream().findFirst(),
                step.beside("at"),
                node.stream()
                        .flatMap(known -> known.schema().fields().stream())
                        .map(field ->
                                new FlowGraph.Field(field.name(), field.type().toString()))
                        .toList(),
                step.branches(),
                node.map(Graphs::firings).orElse(List.of()),
                List.of(first, last),
                corner.x(),
                corner.y(),
                BoxLayout.BOX_WIDTH,
                BoxLayout.BOX_HEIGHT);
    }

    private static List<Instant> firings(Node node) {
        Instant now = Instant.now();
        return node instanceof Node.Read read && read.reading().source() instanceof Schedule schedule
                ? schedule.coming(now, FIRINGS).stream()
                        .map(ZonedDateTime::toInstant)
                        .filter(now::isBefore)
                        .toList()
                : List.of();
    }
}
