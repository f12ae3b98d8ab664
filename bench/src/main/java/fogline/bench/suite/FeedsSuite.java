package fogline.bench.suite;

import fogline.bench.engine.Fogline;
import fogline.bench.feed.FeedRun;
import fogline.bench.feed.Protocol;
import fogline.bench.feed.Recording;
import fogline.bench.measure.Results;
import fogline.bench.measure.Runner;
import fogline.bench.report.Figures;
import fogline.bench.report.Table;
import fogline.bench.sentiment.Posts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** How many posts a second the Bluesky example takes from a local server, by each protocol. */
final class FeedsSuite implements Suite {
    private record Rounds(Protocol protocol, long bytes, List<FeedRun> runs) {
        double median(ToDoubleFunction<FeedRun> figure) {
            return Results.median(runs.stream().mapToDouble(figure));
        }
    }

    @Override
    public String name() {
        return "feeds";
    }

    @Override
    public List<String> run(Setup setup) throws IOException, InterruptedException {
        long posts = setup.standard().events();
        List<Rounds> results = new ArrayList<>();
        for (Protocol protocol : Protocol.values()) {
            results.add(measure(protocol, posts, setup));
        }
        return List.of(
                "## Posts from a server",
                Figures.count(posts) + " posts from a server on the same cores, through `examples/posts/bluesky.yaml`:",
                new Table<>(results)
                        .text("Protocol", rounds -> rounds.protocol().title())
                        .figures("Bytes a post", rounds -> Figures.count(rounds.bytes() / posts))
                        .figures("Time", rounds -> Figures.seconds(rounds.median(FeedRun::seconds)))
                        .figures("CPU time", rounds -> Figures.seconds(rounds.median(FeedRun::cpuSeconds)))
                        .figures(
                                "Posts a second",
                                rounds -> Figures.count(Math.round(posts / rounds.median(FeedRun::seconds))))
                        .markdown());
    }

    private static Rounds measure(Protocol protocol, long posts, Setup setup) throws IOException, InterruptedException {
        Runner runner = setup.runner();
        Runner.empty(runner.work());
        Recording recording = Recording.write(
                protocol,
                runner.work().resolve("posts"),
                posts,
                Posts.from(setup.texts(), setup.standard().seed()));
        Rounds rounds = new Rounds(protocol, Files.size(recording.file()), new ArrayList<>());
        for (int round = 0; round < runner.rounds(); round++) {
            Path folder = Files.createTempDirectory(runner.work(), "run");
            FeedRun run = FeedRun.measure(((Fogline) setup.fogline()).checkout(), recording, folder);
            runner.progress().printf(Locale.ROOT, "%-20s %6.2f s%n", protocol.title(), run.seconds());
            rounds.runs().add(run);
            Runner.empty(folder);
        }
        Runner.empty(runner.work());
        return rounds;
    }
}
