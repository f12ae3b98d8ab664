package fogline.bench.sentiment;

import static java.util.Objects.requireNonNull;

import fogline.analytics.learning.Example;
import fogline.analytics.learning.Learner;
import fogline.analytics.model.TextModel;
import fogline.analytics.text.Lexicon;
import fogline.bench.sentiment.Corpus.Rated;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** How the built-in model is made. */
public final class Recipe {
    private static final int TEXTS_PER_EMOJI = 12;
    private static final int VADER_COPIES = 3;
    private static final int SHORT_TEXT = 60;
    private static final double STRONG_WORD = 2;
    private static final List<String> DENIALS =
            List.of("not ", "this is not ", "it isn't ", "I don't ", "it wasn't that ", "I'm not ", "never ", "no ");

    private Recipe() {}

    /** Learns from the training splits of these sets, and from the lexicon. */
    public static TextModel train(Path folder, Collection<Corpus> sets) throws IOException {
        List<Example> texts = new ArrayList<>();
        for (Corpus set : sets) {
            // VADER's set is small, and its ratings are the most careful.
            Collections.nCopies(set == Corpus.VADER ? VADER_COPIES : 1, set.training(folder))
                    .forEach(texts::addAll);
        }
        return train(texts, Corpus.lexicon(folder));
    }

    static TextModel train(List<Example> texts, List<Rated> words) throws IOException {
        List<Rated> additions = additions();
        List<Example> examples = new ArrayList<>();
        for (Example text : texts) {
            // GoEmotions masks names so; a mention is what stands for a person elsewhere.
            examples.add(
                    new Example(text.text().replace("[NAME]", "@user").replace("[RELIGION]", "@user"), text.label()));
        }
        examples.addAll(inNeutralTexts(additions, examples));
        examples.addAll(denials(words));
        Map<String, Double> ratings = new HashMap<>();
        for (List<Rated> entries : List.of(words, additions)) {
            for (Rated entry : entries) {
                ratings.put(entry.text(), entry.rating());
            }
        }
        return Learner.learn(examples, new Lexicon(ratings));
    }

    /** The sets have almost no emoji, so each is shown at the end of a few short texts that have no mood of their own. */
    private static List<Example> inNeutralTexts(List<Rated> emoji, List<Example> texts) {
        List<Example> plain = texts.stream()
                .filter(text ->
                        text.label().equals(Corpus.NEUTRAL) && text.text().length() <= SHORT_TEXT)
                .toList();
        Random random = new Random(1);
        List<Example> examples = new ArrayList<>();
        for (Rated one : emoji) {
            for (int i = 0; i < TEXTS_PER_EMOJI; i++) {
                String text = plain.get(random.nextInt(plain.size())).text();
                examples.add(new Rated(one.rating(), text + " " + one.text()).example());
            }
        }
        return examples;
    }

    /** The sets seldom deny a bad word. "Not terrible" is faint praise, which counts as neutral. */
    private static List<Example> denials(List<Rated> words) {
        Random random = new Random(1);
        return words.stream()
                .filter(word ->
                        Math.abs(word.rating()) >= STRONG_WORD && word.text().matches("[a-z]+"))
                .map(word -> new Example(
                        DENIALS.get(random.nextInt(DENIALS.size())) + word.text(),
                        word.rating() < 0 ? Corpus.NEUTRAL : Corpus.NEGATIVE))
                .toList();
    }

    /** Each line of the file rates several emoji or emoticons. */
    private static List<Rated> additions() throws IOException {
        try (InputStream in = requireNonNull(Recipe.class.getResourceAsStream("emoji.tsv"))) {
            return Corpus.rows(in).stream()
                    .flatMap(
                            line -> Arrays.stream(line.text().split(" ", -1)).map(one -> new Rated(line.rating(), one)))
                    .toList();
        }
    }
}
