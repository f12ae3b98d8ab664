package fogline.bench.node;

import static java.util.Objects.requireNonNull;

import fogline.bench.measure.Runner;
import fogline.bench.report.Figures;
import fogline.bench.report.Table;
import fogline.bench.sentiment.Posts;
import fogline.bench.sentiment.Scoring;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The experiment of the cluster method: how many posts a site scores in ten seconds, as it grows from one node to four. */
public record PostsInTenSeconds(List<Scoring> models, Posts posts, Runner runner) {
    private static final Duration PERIOD = Duration.ofSeconds(10);
    private static final Duration WARM_UP = Duration.ofSeconds(4);
    private static final int POSTS = 8_000_000;
    private static final long LOOK_MILLIS = 10;

    /** What CoreNLP scored in the original, where each node had two cores of its own. */
    private static final List<Integer> ORIGINAL = List.of(288, 491, 749, 1_310);

    /** The seconds are fewer than were asked for if the posts ran out. */
    private record Count(long posts, double seconds) {
        String text() {
            long scaled = Math.round(posts * PERIOD.toSeconds() / seconds);
            return seconds < PERIOD.toSeconds()
                    ? Figures.count(scaled) + " (from " + Figures.seconds(seconds) + ")"
                    : Figures.count(scaled);
        }
    }

    private record Line(int nodes, Map<Scoring, Count> counts) {}

    /** Measures, and gives a table in Markdown. */
    public String run() throws IOException, InterruptedException {
        Runner.empty(runner.work());
        Path input = runner.work().resolve("posts.jsonl");
        posts.write(POSTS, input);
        Shape shape =
                new Shape(ORIGINAL.size(), Math.min(Runtime.getRuntime().availableProcessors(), 2 * ORIGINAL.size()));
        Nodes nodes = new Nodes(shape, runner.work());
        List<Line> lines = new ArrayList<>();
        try (FoglineSite site = new FoglineSite(models.get(0).fogline(), nodes)) {
            while (nodes.count() < shape.nodes()) {
                site.addNode();
                Line line = new Line(nodes.count(), new HashMap<>());
                for (Scoring model : models) {
                    count(site, nodes, model, input, WARM_UP);
                    Count count = count(site, nodes, model, input, PERIOD);
                    runner.progress().println(line.nodes() + " nodes, " + model.label() + ": " + count.text());
                    line.counts().put(model, count);
                }
                lines.add(line);
            }
        }
        Runner.empty(runner.work());
        Table<Line> table = new Table<>(lines)
                .figures("Nodes", line -> "" + line.nodes())
                .figures("Cores between them", line -> "" + shape.coresOf(line.nodes()));
        models.forEach(model -> table.figures(
                model.label(), line -> requireNonNull(line.counts().get(model)).text()));
        return table.figures("The original, two cores a node", line -> Figures.count(ORIGINAL.get(line.nodes() - 1)))
                .markdown();
    }

    /** Counts the lines that reach the output file, from when the first has. */
    private Count count(FoglineSite site, Nodes nodes, Scoring model, Path input, Duration period)
            throws IOException, InterruptedException {
        Path output = runner.work().resolve("scored.jsonl");
        Files.deleteIfExists(output);
        site.deploy(model.fogline().flow(model.flow()), model.variables(input, output));
        long deployed = System.nanoTime();
        while (output.toFile().length() == 0) {
            nodes.processes.pause(deployed);
        }
        long start = System.nanoTime();
        long from = Files.size(output);
        long to = from;
        long lastGrowth = start;
        while (System.nanoTime() - start < period.toNanos()) {
            Thread.sleep(LOOK_MILLIS);
            long size = Files.size(output);
            lastGrowth = size > to ? System.nanoTime() : lastGrowth;
            to = size;
        }
        long end = System.nanoTime();
        site.remove(model.flow());
        long before = lines(output, from);
        long after = lines(output, to);
        return new Count(after - before, ((after == POSTS ? lastGrowth : end) - start) / 1e9);
    }

    /** Among the first bytes of a file. */
    private static long lines(Path file, long bytes) throws IOException {
        long count = 0;
        try (InputStream in = Files.newInputStream(file)) {
            for (long done = 0; done < bytes; done += 1 << 16) {
                for (byte each : in.readNBytes((int) Math.min(1 << 16, bytes - done))) {
                    count += each == '\n' ? 1 : 0;
                }
            }
        }
        return count;
    }
}
