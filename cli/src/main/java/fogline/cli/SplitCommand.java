package fogline.cli;

import fogline.planner.container.Containers;
import fogline.planner.container.Service;
import fogline.planner.partition.SplitJson;
import fogline.planner.split.Rewriter;
import fogline.planner.split.Via;
import fogline.planner.workflow.Workflows;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.apache.commons.cli.Option;

final class SplitCommand implements Command {
    private static final Option OUT =
            Arguments.valued("out", "DIR", "The folder for the micro-flows and the container files.");
    private static final Option PARTS = Arguments.valued(
            "parts", "K", "Makes exactly so many parts, of about equal work. Steps with a \"part\" stay in theirs.");
    private static final Option VIA = Arguments.valued(
            "via",
            "kafka://HOST:PORT",
            "The broker, unless FOGLINE_KAFKA names one at run time; localhost:9092 by default.");
    private static final Option REGISTRY =
            Arguments.valued("registry", "URL", "A schema registry for the links. Without one, schemas go to a topic.");

    @Override
    public Usage usage() {
        return new Usage(
                "split",
                List.of("FLOW_OR_WORKFLOW"),
                "Splits a flow into micro-flows that meet in Kafka.",
                List.of(OUT, PARTS, VIA, REGISTRY, SampleArguments.OPTION, FlowArguments.SET, Arguments.JSON),
                """
                It writes DIR/PART.yaml for each part, and needs no broker and none of the flow's programs.
                Variables stay unfilled. The files of an earlier split in DIR are replaced, and no others.

                Examples:
                  fogline split flow.yaml --out parts
                  fogline split flow.yaml --out parts --parts 3 --sample monday.csv --via kafka://broker:9092
                  fogline split montage.dax --out parts --parts 3 --json
                """);
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        Path out = OutputFolder.named(arguments, OUT);
        OptionalInt count = arguments.count(PARTS);
        Via via =
                arguments.find(VIA, Via.BROKER).orElse(Via.LOCAL).withRegistry(arguments.find(REGISTRY, Via.REGISTRY));

        FlowDivision division = Workflows.isWorkflow(Path.of(arguments.operand(0)))
                ? FlowDivision.ofWorkflow(arguments, count, out)
                : FlowDivision.ofFlow(arguments, count);
        write(division, out, via);
        System.out.println(
                arguments.has(Arguments.JSON)
                        ? SplitJson.of(division.split())
                        : new SplitSummary(division, out, via).text());
        return ExitStatus.DONE;
    }

    private static void write(FlowDivision division, Path out, Via via) throws IOException {
        Rewriter rewriter = new Rewriter(division.flow(), out, via);
        List<Service> services = division.parts().stream()
                .map(part -> new Service(part.name(), part.file(), rewriter.text(part), part.isLive()))
                .toList();
        Map<String, String> files = new LinkedHashMap<>();
        services.forEach(service -> files.put(service.file(), service.text()));
        Containers containers = Containers.of(rewriter.flowName(), services, via.servers(), out);
        files.putAll(containers.files());
        OutputFolder.replace(out, files, name -> name.endsWith(".yaml"));
        ProgramCopy.into(out);
        containers.notices().forEach(Terminal::note);
    }
}
