package fogline.cli;

import fogline.api.option.Shapes;
import fogline.engine.text.Wording;
import fogline.planner.drawing.Diagram;
import fogline.planner.drawing.PictureFormat;
import fogline.planner.split.CheckedFlow;
import fogline.planner.split.FlowStepGraph;
import fogline.planner.workflow.Workflow;
import fogline.planner.workflow.Workflows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.commons.cli.Option;

final class GraphCommand implements Command {
    private static final Option OUT =
            Arguments.valued("out", "FILE", "Where the picture goes. Default: standard output.");
    private static final Option FORMAT =
            Arguments.valued("format", "FORMAT", "svg, dot or mermaid. Default: by the name of FILE, or else svg.");
    private static final Option PARTS = Arguments.valued("parts", "K", "Draws the split into this many parts.");

    @Override
    public Usage usage() {
        return new Usage(
                "graph",
                List.of("FLOW_OR_WORKFLOW"),
                "Draws a flow or a workflow, and its micro-flows.",
                List.of(OUT, FORMAT, PARTS, SampleArguments.OPTION, FlowArguments.SET),
                """
                With --parts, or if steps have a "part", it draws the split: each part between its consumer and its
                producer, and the topics that join them.

                Examples:
                  fogline graph flow.yaml --out flow.svg
                  fogline graph montage.dax --parts 3 --format mermaid
                """);
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        Path input = Path.of(arguments.operand(0));
        Optional<Path> out =
                arguments.text(OUT).filter(name -> !name.equals("-")).map(Path::of);
        if (out.filter(Files::exists).isPresent() && Files.exists(input) && Files.isSameFile(input, out.get())) {
            throw arguments.wrong("--out names the file that is to be drawn.");
        }
        PictureFormat format = format(arguments, out);
        OptionalInt parts = arguments.count(PARTS);
        Diagram diagram = Workflows.isWorkflow(input) ? ofWorkflow(arguments, input, parts) : ofFlow(arguments, parts);
        checkSize(diagram, format);
        String picture = format.write(diagram);
        if (out.isPresent()) {
            Files.createDirectories(out.get().toAbsolutePath().resolveSibling(""));
            Files.writeString(out.get(), picture);
        } else {
            Terminal.deliver("the picture", picture);
        }
        return ExitStatus.DONE;
    }

    private static PictureFormat format(Arguments arguments, Optional<Path> out) {
        return arguments
                .find(FORMAT, Shapes.choice(PictureFormat.values()))
                .or(() -> out.isEmpty()
                        ? Optional.of(PictureFormat.SVG)
                        : PictureFormat.ofFile(out.get().toString()))
                .orElseThrow(() -> arguments.wrong("--out: end the name in .svg, .dot or .mmd, or pass --format."));
    }

    /** Its tasks alone, without the steps that start and gather its runs. */
    private static Diagram ofWorkflow(Arguments arguments, Path input, OptionalInt parts) {
        if (parts.isEmpty()) {
            Workflow workflow = ImportCommand.read(input);
            return Diagram.of(workflow.name(), workflow.graph(), Diagram.Streams.plain(workflow.graph()));
        }
        FlowDivision division = FlowDivision.ofWorkflow(arguments, parts, Path.of(""));
        return Diagram.of(
                division.flow().flow().name(),
                division.split(),
                Diagram.Streams.plain(division.split().graph()));
    }

    private static Diagram ofFlow(Arguments arguments, OptionalInt parts) {
        FlowArguments given = FlowArguments.of(arguments);
        if (parts.isEmpty()) {
            CheckedFlow flow = given.showingMistakes(() -> CheckedFlow.of(given.file(), given.variables()));
            if (flow.steps().stream().allMatch(step -> step.part().isEmpty())) {
                flow.flow().warnings().forEach(Terminal::warn);
                return Diagram.of(flow.flow().name(), FlowStepGraph.of(flow), flow::streams);
            }
        }
        FlowDivision division = FlowDivision.ofFlow(arguments, given, parts);
        return Diagram.of(division.flow().sharedName(), division.split(), division.flow()::streams);
    }

    private static void checkSize(Diagram diagram, PictureFormat format) {
        String size = "this picture has " + Wording.grouped(diagram.edgeCount()) + " edges";
        if (format == PictureFormat.SVG && diagram.span() > PictureFormat.MOST_SVG_SPAN) {
            throw new Refusal("fogline: " + size + ", which pass " + Wording.grouped(diagram.span())
                    + " columns in all. In SVG they may pass " + Wording.grouped(PictureFormat.MOST_SVG_SPAN)
                    + ". DOT has no limit: pass --format dot.\n");
        } else if (format == PictureFormat.MERMAID && diagram.edgeCount() > PictureFormat.MOST_MERMAID_EDGES) {
            Terminal.note(size + ". Mermaid draws " + PictureFormat.MOST_MERMAID_EDGES
                    + ", unless its maxEdges and maxTextSize are raised.");
        }
    }
}
