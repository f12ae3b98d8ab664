package fogline.cli;

import fogline.api.data.Field;
import fogline.api.option.FlowException;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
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
        int width = flow.nodes().stream()
                .mapToInt(node -> node.name().length())
                .max()
                .orElse(0);
        System.out.println(flow.name() + " is valid.");
        for (Node node : flow.nodes()) {
            String fields = node.schema().fields().stream().map(Field::toString).collect(Collectors.joining(", "));
            System.out.println(
                    "  " + node.name() + " ".repeat(width - node.name().length() + 2) + fields);
        }
        return ExitStatus.DONE;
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
                    "steps", flow.nodes().stream().map(CheckCommand::describe).toList())));
            return ExitStatus.DONE;
        } catch (FlowException e) {
            System.out.println(Json.line(Json.object("valid", false, "mistakes", Reports.of(e.mistakes()))));
            return ExitStatus.INVALID;
        }
    }

    private static Map<String, Object> describe(Node node) {
        Map<String, String> fields = new LinkedHashMap<>();
        node.schema()
                .fields()
                .forEach(field -> fields.put(field.name(), field.type().toString()));
        return Json.object(
                "name",
                node.name(),
                "from",
                node.inputs().stream().map(link -> link.input().name()).toList(),
                "fields",
                fields);
    }
}
