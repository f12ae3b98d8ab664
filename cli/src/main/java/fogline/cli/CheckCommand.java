package fogline.cli;

import fogline.api.data.Field;
import fogline.api.option.FlowException;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.link.LinkPlan;
import fogline.engine.link.Repetition;
import fogline.engine.schedule.Schedule;
import fogline.engine.sizing.Usage;
import fogline.engine.testing.FlowTester;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

final class CheckCommand implements Command {

    @Override
    public Usage usage() {
        return new Usage(
                "check",
                FlowArguments.OPERANDS,
                "Reports every mistake in a flow, or else the fields of each step.",
                List.of(FlowArguments.SET, Arguments.JSON),
                """
                It reads no data.

                Example:
                  fogline check flow.yaml --set INPUT=march.csv
                """);
    }

    @Override
    public int run(Arguments arguments) {
        FlowArguments given = FlowArguments.of(arguments);
        if (arguments.has(Arguments.JSON)) {
            return reportJson(given);
        }
        Flow flow = given.checked(Catalog.installed(), Optional.empty());
        given.showingMistakes(() -> FlowTester.of(flow));
        System.out.println(flow.name() + " is valid.");
        System.out.print(Terminal.list(flow.nodes().stream()
                .map(node -> List.of(
                        node.name(),
                        node.schema().fields().stream().map(Field::toString).collect(Collectors.joining(", "))))));
        for (Node node : flow.nodes()) {
            sending(flow, node)
                    .ifPresent(how ->
                            System.out.println("The link \"" + node.name() + "\" sends " + how.explanation() + "."));
        }
        for (Node node : flow.nodes()) {
            schedule(node).ifPresent(schedule -> System.out.print(ComingFirings.text(node.name(), schedule)));
        }
        return ExitStatus.DONE;
    }

    private static Optional<Schedule> schedule(Node node) {
        return node instanceof Node.Read read && read.reading().source() instanceof Schedule schedule
                ? Optional.of(schedule)
                : Optional.empty();
    }

    private static int reportJson(FlowArguments given) {
        try {
            Flow flow = given.file().check(Catalog.installed(), given.variables(), Optional.empty());
            FlowTester.of(flow);
            System.out.println(Json.line(Json.object(
                    "valid", true,
                    "mistakes", List.of(),
                    "warnings", flow.warnings(),
                    "name", flow.name(),
                    "steps",
                            flow.nodes().stream()
                                    .map(node -> describe(flow, node))
                                    .toList())));
            return ExitStatus.DONE;
        } catch (FlowException e) {
            System.out.println(Json.line(Json.object("valid", false, "mistakes", MistakesJson.of(e.mistakes()))));
            return ExitStatus.INVALID;
        }
    }

    private static Map<String, Object> describe(Flow flow, Node node) {
        Map<String, String> fields = new LinkedHashMap<>();
        node.schema()
                .fields()
                .forEach(field -> fields.put(field.name(), field.type().toString()));
        Map<String, Object> step = new LinkedHashMap<>(Json.object(
                "name",
                node.name(),
                "from",
                node.inputs().stream().map(link -> link.input().name()).toList(),
                "fields",
                fields));
        sending(flow, node)
                .ifPresent(how ->
                        step.put("link", Json.object("at_once", how.obstacle().isEmpty(), "sends", how.explanation())));
        schedule(node).ifPresent(schedule -> step.put("next", ComingFirings.instants(schedule)));
        return step;
    }

    private static Optional<Repetition> sending(Flow flow, Node node) {
        return node instanceof Node.Write write && write.sink() instanceof LinkPlan
                ? Optional.of(Repetition.of(flow, write))
                : Optional.empty();
    }
}
