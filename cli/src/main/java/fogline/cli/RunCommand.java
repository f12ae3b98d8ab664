package fogline.cli;

import fogline.api.option.Quantities;
import fogline.cluster.client.Token;
import fogline.engine.checkpoint.AlreadyFinished;
import fogline.engine.checkpoint.RunSettings;
import fogline.engine.expression.syntax.Parser;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.flow.Siting;
import fogline.engine.sizing.Usage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.cli.Option;

final class RunCommand implements Command {
    static final Option CHECKPOINT =
            Arguments.valued("checkpoint", "TIME", "The time between checkpoints. Default: 1s.");
    static final Option FRESH = Arguments.flag("fresh", "Starts over, and does not resume an earlier run.");
    static final Option FORGET =
            Arguments.valued("forget", "STEP", "Resumes without this step's state. May be repeated.");
    static final Option SITE =
            Arguments.valued("site", "NAME", "What $site is, for sources that name several sites in \"at\", or none.");
    private static final Option METRICS =
            Arguments.valued("metrics", "HOST:PORT", "Serves Prometheus figures for each step at /metrics.");
    private static final Option CONSOLE =
            Arguments.flag("console", "Serves the console for this flow, and prints its address.");
    private static final Option HTTP = Arguments.valued(
            "http", "HOST:PORT", "Where the console listens; off loopback, with HTTPS. Default: any port on loopback.");
    private static final Option VERBOSE =
            Arguments.flag("verbose", "Says when a worker pool changes its size, and why.");

    @Override
    public Usage usage() {
        return new Usage(
                "run",
                FlowArguments.OPERANDS,
                "Runs a flow in this process.",
                List.of(
                        FlowArguments.SET,
                        SITE,
                        StatePlace.STATE,
                        StatePlace.LOCAL,
                        CHECKPOINT,
                        FRESH,
                        FORGET,
                        Arguments.THREADS,
                        METRICS,
                        CONSOLE,
                        HTTP,
                        VERBOSE,
                        Arguments.JSON),
                """
                Ctrl-C stops it cleanly. The same command resumes a run that was stopped or killed.
                With its state in Kafka, the same command on another machine moves the flow there.
                An edit of a step's "workers" or "priority" takes effect as soon as the file is saved.
                Examples:
                  fogline run flow.yaml --set INPUT=march.csv
                  fogline run flow.yaml --state kafka://localhost:9092
                  zcat log.jsonl.gz | fogline run flow.yaml --set INPUT=-
                """);
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        long start = System.nanoTime();
        Parser.loadAhead();
        FlowArguments given = FlowArguments.of(arguments);
        arguments.all(SITE).forEach(site -> given.variables().put(Siting.VARIABLE, site));
        RunSettings settings = settings(arguments);
        Optional<InetSocketAddress> metrics = arguments.address(METRICS);
        Catalog catalog = Catalog.installed();
        try (StatePlace state = StatePlace.of(arguments, given)) {
            Flow flow = given.checked(catalog, state.folder());
            warnOfUnknownSites(flow);
            try {
                return new RunExecution(
                                given,
                                flow,
                                catalog,
                                settings,
                                metrics,
                                console(arguments),
                                arguments.has(Arguments.JSON),
                                arguments.has(VERBOSE),
                                start)
                        .in(state);
            } catch (AlreadyFinished e) {
                System.err.println(flow.name() + " has finished already. To run it again, pass --fresh to it"
                        + (flow.microFlow() ? " and to the micro-flows that it is linked with." : "."));
                return ExitStatus.DONE;
            }
        }
    }

    private static Optional<RunConsole.Settings> console(Arguments arguments) {
        if (!arguments.has(CONSOLE) && !arguments.has(HTTP)) {
            return Optional.empty();
        }
        InetSocketAddress address =
                arguments.address(HTTP).orElseGet(() -> new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        return Optional.of(new RunConsole.Settings(address, SiteArguments.token(arguments, Token.VARIABLE)));
    }

    private static void warnOfUnknownSites(Flow flow) {
        for (Node.Read source : flow.nodes(Node.Read.class)) {
            if (source.reading().site().filter(String::isEmpty).isPresent()) {
                Terminal.warn(
                        "\"" + source.name()
                                + "\" is read once, here, and its $site is NULL. Name this site with --site, or use fogline plan to read it at each site.");
            }
        }
    }

    private static RunSettings settings(Arguments arguments) {
        return new RunSettings(
                arguments.threads(),
                arguments.find(CHECKPOINT, Quantities.POSITIVE_DURATION).orElse(RunSettings.USUAL_CHECKPOINT.toNanos()),
                arguments.has(FRESH),
                Set.copyOf(arguments.all(FORGET)));
    }
}
