package fogline.bench.sentiment;

import fogline.analytics.learning.Example;
import fogline.analytics.model.ModelFile;
import fogline.bench.engine.Fogline;
import fogline.bench.measure.Runner;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Marks a model on each validation set, as three classes: the two negative levels are one, and so are the positive. */
public record Accuracy(Path data, Runner runner) {
    private static final int TIMED_POSTS = 500_000;

    /** A model's marks, and how many posts it scores in a second. */
    public record Row(String model, Map<Corpus, Marks> marks, OptionalDouble postsPerSecond) {}

    private interface Answers {
        List<String> to(Corpus set, List<String> texts) throws IOException, InterruptedException;
    }

    public Row of(Scoring scoring, Speed speed) throws IOException, InterruptedException {
        return row(scoring.label(), OptionalDouble.of(speed.postsPerSecond()), (set, texts) -> labels(scoring, texts));
    }

    /** For a model that takes minutes: its answers are kept in this folder, and used again for the same texts. */
    public Row remembered(Scoring scoring, Speed speed, Path folder) throws IOException, InterruptedException {
        Files.createDirectories(folder);
        return row(scoring.label(), OptionalDouble.of(speed.postsPerSecond()), (set, texts) -> {
            Path file = folder.resolve(set.title() + "-" + Integer.toHexString(texts.hashCode()) + ".txt");
            if (Files.exists(file)) {
                runner.progress().println("using the answers in " + file);
            } else {
                Files.write(file, labels(scoring, texts));
            }
            return Files.readAllLines(file);
        });
    }

    /** Each set is scored by a model that has learnt from the other two. */
    public Row leftOut(Fogline fogline) throws IOException, InterruptedException {
        return row("The same, trained without that set", OptionalDouble.empty(), (set, texts) -> {
            Path file = runner.work().resolve("without-" + set.title() + ".model");
            try (OutputStream out = Files.newOutputStream(file)) {
                ModelFile.write(Recipe.train(data, EnumSet.complementOf(EnumSet.of(set))), out);
            }
            return labels(new Scoring(fogline, "", file.toString()), texts);
        });
    }

    /** Each set has the band that suits its own training texts. Fogline has no such step, so it is timed here, on one thread. */
    public Row lexicon(Posts source) throws IOException, InterruptedException {
        List<Corpus.Rated> words = Corpus.lexicon(data);
        List<String> posts = Stream.generate(source).limit(TIMED_POSTS).toList();
        PlainLexicon timed = PlainLexicon.fitted(words, Corpus.TSE.training(data));
        long start = System.nanoTime();
        int scored = posts.stream().map(timed::labelOf).toList().size();
        double perSecond = scored * 1e9 / (System.nanoTime() - start);
        return row("Plain lexicon", OptionalDouble.of(perSecond), (set, texts) -> {
            PlainLexicon lexicon = PlainLexicon.fitted(words, set.training(data));
            return texts.stream().map(lexicon::labelOf).toList();
        });
    }

    private Row row(String model, OptionalDouble perSecond, Answers answers) throws IOException, InterruptedException {
        Map<Corpus, Marks> marks = new EnumMap<>(Corpus.class);
        for (Corpus set : Corpus.values()) {
            runner.progress().println(model + ": " + set.title());
            Runner.empty(runner.work());
            List<Example> examples = set.validation(data);
            List<String> given =
                    answers.to(set, examples.stream().map(Example::text).toList());
            marks.put(set, Marks.of(examples.stream().map(Example::label).toList(), given));
        }
        Runner.empty(runner.work());
        return new Row(model, marks, perSecond);
    }

    private List<String> labels(Scoring scoring, List<String> texts) throws IOException, InterruptedException {
        return scoring.scores(texts, runner.work()).stream()
                .map(score -> score < 2 ? Corpus.NEGATIVE : score > 2 ? Corpus.POSITIVE : Corpus.NEUTRAL)
                .toList();
    }
}
