package fogline.cli;

import fogline.engine.checkpoint.DurableRun;
import fogline.engine.checkpoint.RunSettings;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.runtime.Masking;
import fogline.engine.runtime.Run;
import fogline.engine.runtime.RunFailure;
import fogline.engine.state.Counts;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One run of a checked flow, with all that the user is told of it.
 *
 * @param start when the command began, as {@link System#nanoTime} gives it
 */
record RunExecution(
        FlowArguments given,
        Flow flow,
        Catalog catalog,
        RunSettings settings,
        Optional<InetSocketAddress> metrics,
        Optional<RunConsole.Settings> console,
        boolean json,
        boolean verbose,
        long start) {
    /** Gives the exit status. */
    int in(StatePlace state) throws IOException {
        try {
            return run(state);
        } catch (IOException | RunFailure e) {
            if (!state.isDisplaced()) {
                if (e instanceof RunFailure failure) {
                    throw masking().failure(failure);
                }
                throw e;
            }
            // This is no failure, or a supervisor would start the process again, and so take the flow back.
            System.err.println(
                    json
                            ? Json.line(Json.object("flow", flow.name(), "stopped", true, "moved", true))
                            : flow.name()
                                    + ": moved to another process, which fenced this one off and goes on from the last checkpoint");
            return ExitStatus.DONE;
        }
    }

    @SuppressWarnings("try") // The log and the watch work until they are closed.
    private int run(StatePlace state) throws IOException {
        DurableRun.Ending ending;
        Counts counts;
        try (RunProgress progress = new RunProgress(flow);
                PoolLog log = flow.hasPools() ? new PoolLog(verbose, start, progress::say) : null;
                RunConsole pages = console.isEmpty() ? null : new RunConsole(console.get(), given, flow);
                DurableRun durable = DurableRun.open(
                        flow,
                        catalog.endpoints(),
                        settings,
                        state.home(flow, settings.fresh(), progress::say),
                        line -> tell(line, progress, pages));
                MetricsServer server =
                        metrics.isEmpty() ? null : new MetricsServer(metrics.get(), flow, durable.run()::figures);
                FlowWatch watch = flow.hasPools() ? FlowWatch.start(given, flow, catalog, progress::say) : null) {
            Run run = durable.run();
            if (server != null) {
                progress.say("metrics are at http://" + metrics.orElseThrow().getHostString() + ":" + server.port()
                        + "/metrics");
            }
            if (pages != null) {
                progress.say("the console is at " + pages.show(durable));
            }
            // Results bypass this stream, and what a user's class prints must not land among them.
            System.setOut(System.err);
            StopOnSignal.install(durable::requestStop);
            Thread.setDefaultUncaughtExceptionHandler((thread, error) -> died(thread, error, run));
            progress.follow(run);
            ending = durable.await();
            counts = run.counts();
            if (run.wasCutShort() && counts.rejected() == 0) {
                return ExitStatus.DONE;
            }
        }
        RunSummary.Outcome stop = state.hasYielded() ? RunSummary.Outcome.MOVED : RunSummary.Outcome.STOPPED;
        return report(counts, ending == DurableRun.Ending.FINISHED ? RunSummary.Outcome.FINISHED : stop);
    }

    private void tell(String notice, RunProgress progress, @Nullable RunConsole pages) {
        masking().notices(progress::say).accept(notice);
        if (pages != null) {
            pages.notice(notice);
        }
    }

    private Masking masking() {
        return new Masking(flow, given.variables());
    }

    /** A full heap may strike any thread, such as a connector's, and the run would wait for that one for good. */
    private static void died(Thread thread, Throwable error, Run run) {
        if (error instanceof OutOfMemoryError full) {
            var unused = run.ranOutOfMemory(full);
        } else {
            System.err.print("Exception in thread \"" + thread.getName() + "\" ");
            error.printStackTrace(System.err);
        }
    }

    private int report(Counts counts, RunSummary.Outcome outcome) {
        for (Node.Read source : flow.nodes(Node.Read.class)) {
            source.reading()
                    .source()
                    .warnings()
                    .forEach(warning -> Terminal.warn("step \"" + source.name() + "\": " + warning));
        }
        RunSummary summary = new RunSummary(flow, counts, Duration.ofNanos(System.nanoTime() - start), outcome);
        System.err.println(json ? summary.json() : summary.line());
        return counts.rejected() > 0 && outcome != RunSummary.Outcome.MOVED ? ExitStatus.REJECTS : ExitStatus.DONE;
    }
}
