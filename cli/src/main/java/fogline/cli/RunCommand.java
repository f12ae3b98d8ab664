package fogline.cli;

import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.runtime.RejectLog;
import fogline.engine.runtime.Run;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Runs a flow in this process.", sortOptions = false, footer = """

                Examples:
                  fogline run flow.yaml --set INPUT=march.csv
                  tail -f log.jsonl | fogline run flow.yaml --set INPUT=-""")
final class RunCommand implements Callable<Integer> {
    private static final int MAX_THREADS = 1024;

    @Mixin
    FlowArguments arguments = new FlowArguments();

    @Option(
            names = "--state",
            paramLabel = "DIR",
            description = "Where the flow keeps its state and rejects. Default: .fogline/NAME beside the flow file.")
    @Nullable
    Path state;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many threads compute. Default: one for each core.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--json", description = "Prints the summary as JSON, on standard error.")
    boolean json;

    @Override
    public Integer call() {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new Refusal("fogline: --threads must be from 1 to " + MAX_THREADS + ".\n");
        }
        long start = System.nanoTime();
        Catalog catalog = Catalog.installed();
        Flow flow = arguments.checked(catalog, Optional.ofNullable(state));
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
        System.err.println(json ? summary.json() : summary.line());
        return counts.rejected() > 0 ? ExitStatus.REJECTS : ExitStatus.DONE;
    }
}
