package fogline.cli;

import fogline.api.option.Quantities;
import fogline.api.option.Shapes;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.runtime.RejectLog;
import fogline.engine.runtime.Run;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.commons.cli.Option;

final class RunCommand implements Command {
    private static final int MAX_THREADS = 1024;
    private static final Option STATE = Arguments.valued(
            "state", "DIR", "Where state and rejects are kept. Default: .fogline/NAME beside the flow.");
    private static final Option THREADS =
            Arguments.valued("threads", "N", "How many threads compute. Default: one for each core.");

    @Override
    public Usage usage() {
        return new Usage(
                "run",
                FlowArguments.OPERANDS,
                "Runs a flow in this process.",
                List.of(FlowArguments.SET, STATE, THREADS, Arguments.JSON),
                """
                Examples:
                  fogline run flow.yaml --set INPUT=march.csv
                  tail -f log.jsonl | fogline run flow.yaml --set INPUT=-
                """);
    }

    @Override
    public int run(Arguments arguments) {
        FlowArguments given = FlowArguments.of(arguments);
        int threads = arguments
                .find(
                        THREADS,
                        Quantities.COUNT.where(count -> count <= MAX_THREADS, "the most is " + MAX_THREADS + "."))
                .map(Long::intValue)
                .orElse(Runtime.getRuntime().availableProcessors());
        long start = System.nanoTime();
        Catalog catalog = Catalog.installed();
        Flow flow = given.checked(catalog, arguments.find(STATE, Shapes.TEXT).map(Path::of));
        Run.Counts counts;
        try (Progress progress = new Progress(flow);
                Run run =
                        Run.start(flow, threads, RejectLog.plan(flow, catalog.endpoints(), progress::say), Map.of())) {
            progress.follow(run);
            run.awaitEnd();
            counts = run.counts();
            if (run.wasCutShort() && counts.rejected() == 0) {
                return ExitStatus.DONE;
            }
        }
        for (Node.Read source : flow.nodes(Node.Read.class)) {
            source.reading()
                    .source()
                    .warnings()
                    .forEach(warning -> System.err.println("warning: step \"" + source.name() + "\": " + warning));
        }
        Summary summary = new Summary(flow, counts, Duration.ofNanos(System.nanoTime() - start));
        System.err.println(arguments.has(Arguments.JSON) ? summary.json() : summary.line());
        return counts.rejected() > 0 ? ExitStatus.REJECTS : ExitStatus.DONE;
    }
}
