package fogline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.option.Quantities;
import fogline.cluster.message.RunJson;
import fogline.engine.flow.StateFolder;
import fogline.engine.journal.RunReport;
import fogline.engine.mirror.StateAddress;
import fogline.engine.sizing.Usage;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;

final class HistoryCommand implements Command {
    private static final long USUALLY_LISTED = 100;
    private static final Option LAST = Arguments.valued(
            "last", "N", "Lists only the latest N runs. Default: " + USUALLY_LISTED + ", and all with --json.");
    private static final Option FAILED = Arguments.flag("failed", "Lists only runs that have failed.");
    private static final Option STATE = Arguments.valued(
            "state", "DIR", "The state folder that the flow runs with. Default: .fogline/NAME beside the flow.");

    @Override
    public Usage usage() {
        return new Usage(
                "history",
                List.of("FLOW", "[RUN]"),
                "Lists the runs of a process, or shows the steps, times and attempts of one.",
                List.of(LAST, FAILED, SiteArguments.TO_DEPLOYED, STATE, FlowArguments.SET, Arguments.JSON),
                """
                RUN is a run's number or name. It works while the flow runs. Times are in UTC.
                On a site, FLOW is its name or its file. FOGLINE_TOKEN is the site's token.

                Examples:
                  fogline history flow.yaml --failed
                  fogline history flow.yaml 17
                  fogline history orders --to https://10.0.1.5:8080
                """);
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        HistorySource runs = SiteArguments.isMeant(arguments)
                ? new HistorySource.OnSite(NamedFlow.only(arguments, STATE))
                : HistorySource.InFolder.of(
                        stateFolder(arguments, FlowArguments.of(arguments)).journal());
        Optional<String> wanted = arguments.optionalOperand(1);
        boolean json = arguments.has(Arguments.JSON);
        PrintWriter out = new PrintWriter(System.out, false, UTF_8);
        if (wanted.isPresent()) {
            RunReport run = runs.find(wanted.get());
            out.println(json ? json(run) : HistoryText.details(run));
        } else if (json) {
            writeAll(chosen(runs, arguments, arguments.find(LAST, Quantities.COUNT)), out);
        } else {
            list(runs, arguments, out);
        }
        out.flush();
        return ExitStatus.DONE;
    }

    /** One run on each line, and never all in memory. */
    private static void writeAll(Stream<RunReport> runs, PrintWriter out) {
        String[] before = {"\n"};
        out.print("{\"runs\":[");
        runs.forEach(run -> {
            out.print(before[0]);
            out.print(json(run));
            before[0] = ",\n";
        });
        out.println("]}");
    }

    /** The escapes that make text safe on a terminal are JSON's own. */
    private static String json(RunReport run) {
        return HistoryText.visible(RunJson.of(run));
    }

    private static void list(HistorySource runs, Arguments arguments, PrintWriter out) throws IOException {
        long most = arguments.find(LAST, Quantities.COUNT).orElse(USUALLY_LISTED);
        List<List<String>> rows = chosen(runs, arguments, Optional.of(most))
                .map(HistoryText::summary)
                .toList();
        if (rows.isEmpty()) {
            System.err.println(runs.lacks(arguments.has(FAILED) ? "failed runs" : "runs"));
            return;
        }
        HistoryText.table(HistoryText.SUMMARY, rows).forEach(out::println);
        out.flush();
        if (rows.size() == most && !arguments.has(LAST)) {
            System.err.println("These are the latest " + most + ". For more, use --last N.");
        }
    }

    private static Stream<RunReport> chosen(HistorySource runs, Arguments arguments, Optional<Long> last)
            throws IOException {
        if (!arguments.has(FAILED)) {
            return last.isPresent() ? runs.latest(last.get()) : runs.all();
        }
        Stream<RunReport> failed = runs.all().filter(run -> run.outcome() == RunReport.Outcome.FAILED);
        if (last.isEmpty()) {
            return failed;
        }
        Deque<RunReport> latest = new ArrayDeque<>();
        failed.forEach(run -> {
            latest.add(run);
            if (latest.size() > last.get()) {
                latest.remove();
            }
        });
        return latest.stream();
    }

    /** Only the flow's name counts, so that looking at its past needs neither its passwords nor its files. */
    private static StateFolder stateFolder(Arguments arguments, FlowArguments given) {
        Optional<String> state = arguments.text(STATE);
        if (state.filter(StateAddress::isOne).isPresent()) {
            throw arguments.wrong(
                    "the journal is not kept in Kafka. Give the folder of the local copy, on the machine that runs the flow.");
        }
        return new StateFolder(state.map(Path::of)
                .orElseGet(() -> StateFolder.usual(
                        given.file().path(),
                        given.showingMistakes(() -> given.file().name(given.variables())))));
    }
}
