package fogline.bench.sentiment;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.analytics.learning.Example;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** The public sets of labelled texts, as three classes. NOTICE credits them. */
public enum Corpus {
    TSE("tse3"),
    GO_EMOTIONS("goemotions3"),
    VADER("vader-rated");

    public static final String NEGATIVE = "negative";
    public static final String NEUTRAL = "neutral";
    public static final String POSITIVE = "positive";

    /** A text and its rating: -1, 0 or 1, or in VADER's files from -4 to 4. */
    public record Rated(double rating, String text) {
        /** A rating that rounds to 0 is neutral. */
        public Example example() {
            return new Example(text, Math.abs(rating) <= 0.5 ? NEUTRAL : rating < 0 ? NEGATIVE : POSITIVE);
        }
    }

    private final String title;

    Corpus(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public List<Example> training(Path folder) throws IOException {
        return rated(folder, title + ".train").stream().map(Rated::example).toList();
    }

    public List<Example> validation(Path folder) throws IOException {
        return rated(folder, title + ".val").stream().map(Rated::example).toList();
    }

    /** VADER's words and emoticons. */
    public static List<Rated> lexicon(Path folder) throws IOException {
        return rated(folder, "vader-lexicon");
    }

    public static List<Rated> rated(Path folder, String name) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve(name + ".tsv.gz")))) {
            return rows(in);
        }
    }

    /** Each line is a rating, a tab and a text. */
    static List<Rated> rows(InputStream in) throws IOException {
        return new String(in.readAllBytes(), UTF_8)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\t", 2))
                .map(cells -> new Rated(Double.parseDouble(cells[0]), cells[1]))
                .toList();
    }
}
