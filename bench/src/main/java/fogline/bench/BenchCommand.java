package fogline.bench;

import fogline.bench.data.Dataset;
import fogline.bench.data.Format;
import fogline.bench.data.Workload;
import fogline.bench.engine.Engine;
import fogline.bench.engine.Fogline;
import fogline.bench.engine.Peer;
import fogline.bench.link.Pipeline;
import fogline.bench.measure.BenchFailure;
import fogline.bench.measure.Runner;
import fogline.bench.pool.Load;
import fogline.bench.sentiment.ModelCommand;
import fogline.bench.site.Example;
import fogline.bench.suite.Part;
import fogline.bench.suite.Setup;
import fogline.bench.suite.Suite;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** Runs the chosen suites. The report goes to standard output and progress to standard error. */
@Command(
        name = "bench/run",
        description = "Times Fogline beside other engines, checks their outputs and prints the results as Markdown.",
        subcommands = {GenerateCommand.class, ModelCommand.class},
        abbreviateSynopsis = true,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
public final class BenchCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(
            names = "--suites",
            split = ",",
            paramLabel = "NAME",
            defaultValue = "standard",
            description =
                    "standard (the default), variants, csv, steps, formats, growth, memory, checkpoints, console, kafka, mqtt, feeds, pools, links, sites, nodes, failover,"
                            + " schemes, sentiment, posts-on-nodes, or all.")
    private List<String> suites;

    @Option(
            names = "--workloads",
            split = ",",
            paramLabel = "NAME",
            defaultValue = "all",
            description = "filter, tumble, slide, change, or all (the default).")
    private List<String> workloads;

    @Option(
            names = "--engines",
            split = ",",
            paramLabel = "NAME",
            defaultValue = "all",
            description = "fogline, jet, flink, duckdb, or all (the default).")
    private List<String> engines;

    @Option(
            names = "--rounds",
            paramLabel = "N",
            converter = Count.class,
            description = "Timed runs behind each figure. Default: 5, or 3 if nodes is the only suite.")
    private int rounds;

    @Option(
            names = "--parts",
            split = ",",
            paramLabel = "NAME",
            defaultValue = "all",
            description = "For nodes: jet, cores, service, or all (the default).")
    private List<String> parts;

    @Option(
            names = "--only",
            paramLabel = "PATTERN",
            defaultValue = "",
            description = "For steps, formats and growth: only the rows in whose names this expression is found.")
    private Pattern only;

    @Mixin
    private DatasetOptions data;

    @Mixin
    private LinkOptions links;

    @Option(
            names = "--examples",
            split = ",",
            paramLabel = "NAME",
            defaultValue = "all",
            description = "For sites: cameras, sensors, or all (the default).")
    private List<String> examples;

    @Option(
            names = "--loads",
            split = ",",
            paramLabel = "NAME",
            defaultValue = "all",
            description =
                    "For pools: cpu-service, cpu-step, waiting, saturating, collapsing, refusing, shifting, or all"
                            + " (the default).")
    private List<String> loads;

    @Option(
            names = "--auto-only",
            description = "For pools: runs auto alone, against what each service can serve, and keeps its logs.")
    private boolean autoOnly;

    @Option(
            names = "--texts",
            paramLabel = "FOLDER",
            defaultValue = "${env:FOGLINE_TEXTS:-}",
            description = "For the suites on posts: the labelled sets. Default: ../shared/data/sentiment.")
    private String texts;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    @SuppressWarnings("UnusedVariable") // Picocli reads it.
    private boolean help;

    public static void main(String[] arguments) {
        CommandLine command = new CommandLine(new BenchCommand())
                .setExecutionExceptionHandler((failure, line, parsed) -> {
                    if (failure instanceof BenchFailure || failure instanceof IOException) {
                        line.getErr().println("bench: " + failure.getMessage());
                        return 1;
                    }
                    throw failure;
                });
        System.exit(command.execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<Suite> chosen = choose("suite", suites, Suite.ALL, Suite::name);
        if (rounds == 0) {
            rounds = suites.equals(List.of("nodes")) ? 3 : 5;
        }
        Setup setup = setup(Path.of(System.getProperty("fogline.root")));
        PrintWriter report = spec.commandLine().getOut();
        report.println(machine());
        if (!chosen.stream().allMatch(Suite.WithoutRounds.class::isInstance)) {
            report.println(method());
        }
        for (Suite suite : chosen) {
            suite.run(setup).forEach(block -> report.println("\n" + block));
        }
        return 0;
    }

    private Setup setup(Path checkout) {
        Engine fogline = new Fogline(checkout);
        List<Engine> known =
                Stream.concat(Stream.of(fogline), Stream.of(Peer.values())).toList();
        Runner runner = new Runner(
                choose("workload", workloads, Workload.STANDARD, Workload::label),
                rounds,
                checkout.resolve("bench/target/work"),
                spec.commandLine().getErr());
        Dataset dataset = data.dataset(Format.JSONL);
        List<Pipeline> pipelines = choose("pipeline", links.pipelines, List.of(Pipeline.values()), Pipeline::label);
        return new Setup(
                runner,
                choose("engine", engines, known, Engine::label),
                fogline,
                choose("part", parts, List.of(Part.values()), Part::name),
                dataset,
                links.settings(pipelines, dataset.seed()),
                choose("example", examples, Example.NAMES, name -> name).stream()
                        .map(name -> new Example(checkout, name))
                        .toList(),
                choose("load", loads, Load.ALL, Load::name),
                autoOnly,
                only,
                texts.isEmpty() ? checkout.resolveSibling("shared/data/sentiment") : Path.of(texts));
    }

    private static String machine() {
        return "Measured on %d cores (%s, %s) with Java %s."
                .formatted(
                        Runtime.getRuntime().availableProcessors(),
                        System.getProperty("os.name"),
                        System.getProperty("os.arch"),
                        System.getProperty("java.version"));
    }

    private String method() {
        return """
                Rounds: %d. A time is the median of the rounds, and memory is the highest peak. "vs" says how many times faster
                Fogline is. "Spread" is the widest gap in its row between an engine's fastest and slowest round, as a share of its
                median.\
                """.formatted(rounds);
    }

    private <T> List<T> choose(String kind, List<String> names, List<T> known, Function<T, String> label) {
        Map<String, T> byName = new LinkedHashMap<>();
        known.forEach(choice -> byName.put(label.apply(choice).toLowerCase(Locale.ROOT), choice));
        for (String name : names) {
            if (!name.equals("all") && !byName.containsKey(name)) {
                throw new ParameterException(
                        spec.commandLine(),
                        "There is no " + kind + " '" + name + "'. Choose from " + String.join(", ", byName.keySet())
                                + ".");
            }
        }
        byName.keySet().removeIf(name -> !names.contains("all") && !names.contains(name));
        return List.copyOf(byName.values());
    }
}
