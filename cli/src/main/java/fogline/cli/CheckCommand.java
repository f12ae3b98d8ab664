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
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Reports every mistake in a flow, or else the fields of each step. It reads no data.",
        footer = """

                Example:
                  fogline check flow.yaml --set INPUT=march.csv""")
final class CheckCommand implements Callable<Integer> {
    @Mixin
    FlowArguments arguments = new FlowArguments();

    @Option(names = "--json", description = "Prints the report as JSON.")
    boolean json;

    @Override
    public Integer call() {
        if (json) {
            return reportJson();
        }
        Flow flow = arguments.checked(Catalog.installed(), Optional.empty());
        arguments.showingMistakes(() -> FlowTester.of(flow));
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

    private int reportJson() {
        try {
            Flow flow = arguments.file().check(Catalog.installed(), arguments.variables(), Optional.empty());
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
