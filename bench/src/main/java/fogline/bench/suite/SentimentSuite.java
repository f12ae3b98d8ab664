package fogline.bench.suite;

import static java.util.Objects.requireNonNull;

import fogline.bench.engine.Fogline;
import fogline.bench.measure.Runner;
import fogline.bench.report.Figures;
import fogline.bench.report.Table;
import fogline.bench.sentiment.Accuracy;
import fogline.bench.sentiment.Corpus;
import fogline.bench.sentiment.Posts;
import fogline.bench.sentiment.Scoring;
import fogline.bench.sentiment.Speed;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How fast the sentiment models are from file to file, and how often they are right. */
final class SentimentSuite implements Suite {
    private static final int TIMES_SMALLER = 10;
    private static final int POSTS_FOR_CORENLP = 400;

    @Override
    public String name() {
        return "sentiment";
    }

    @Override
    public List<String> run(Setup setup) throws IOException, InterruptedException {
        Fogline fogline = (Fogline) setup.fogline();
        Runner runner = setup.runner();
        Accuracy accuracy = new Accuracy(setup.texts(), runner);
        Scoring builtIn = Scoring.builtIn(fogline);
        // Not timed: the launcher may have to build.
        Speed.of(builtIn, posts(setup), 1, 1, runner);

        long many = setup.standard().events();
        Speed small = Speed.of(builtIn, posts(setup), many / TIMES_SMALLER, runner.rounds(), runner);
        Speed large = Speed.of(builtIn, posts(setup), many, runner.rounds(), runner);
        List<Speed> speeds = new ArrayList<>(List.of(small, large));
        List<Accuracy.Row> rows = new ArrayList<>(
                List.of(accuracy.of(builtIn, large), accuracy.leftOut(fogline), accuracy.lexicon(posts(setup))));
        Optional<Scoring> coreNlp = Scoring.coreNlp(fogline);
        if (coreNlp.isPresent()) {
            Speed slow = Speed.of(coreNlp.get(), posts(setup), POSTS_FOR_CORENLP, 1, runner);
            speeds.add(slow);
            rows.add(accuracy.remembered(coreNlp.get(), slow, fogline.checkout().resolve("bench/target/corenlp")));
        }
        return List.of(
                "## Sentiment",
                "From file to file, the whole process:",
                speedTable(speeds),
                "Accuracy and macro-F1 on three classes:",
                accuracyTable(rows));
    }

    private static Posts posts(Setup setup) throws IOException {
        return Posts.from(setup.texts(), setup.standard().seed());
    }

    private static String speedTable(List<Speed> speeds) {
        return new Table<>(speeds)
                .text("Model", Speed::model)
                .figures("Posts", speed -> Figures.count(speed.posts()))
                .figures("Bytes a line", speed -> Figures.count(speed.bytes() / speed.posts()))
                .figures("Time", speed -> Figures.seconds(speed.sample().seconds()))
                .figures("Posts a second", speed -> Figures.count(Math.round(speed.postsPerSecond())))
                .figures("Memory", speed -> Figures.mebibytes(speed.sample().peakMebibytes()))
                .markdown();
    }

    private static String accuracyTable(List<Accuracy.Row> rows) {
        Table<Accuracy.Row> table = new Table<>(rows).text("Model", Accuracy.Row::model);
        for (Corpus set : Corpus.values()) {
            table.figures(
                    set.title() + ".val",
                    row -> requireNonNull(row.marks().get(set)).text());
        }
        return table.figures(
                        "Posts a second",
                        row -> row.postsPerSecond().isEmpty()
                                ? ""
                                : Figures.count(Math.round(row.postsPerSecond().getAsDouble())))
                .markdown();
    }
}
