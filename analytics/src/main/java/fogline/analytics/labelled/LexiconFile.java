package fogline.analytics.labelled;

import fogline.analytics.text.Lexicon;
import fogline.engine.sample.TextTable;
import fogline.engine.text.Wording;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a table of words and their ratings. The first column of numbers holds the ratings, and the first other one the words. */
public final class LexiconFile {
    private static final double STRONGEST = 4;
    private static final int ROWS_COMPARED = 100;
    private static final int MOST_WORDS = 100_000;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+([.,]\\d*)?|[.,]\\d+)");

    private LexiconFile() {}

    /** Stops at the first row that is not a word and a rating, with a message for the user. */
    public static Lexicon read(Path file, @Nullable Charset encoding) throws IOException {
        TextTable table = TextTable.of(file, encoding, cell -> false);
        Map<String, Double> ratings = new LinkedHashMap<>();
        table.read(wordAndRating(table), new TextTable.Rows() {
            @Override
            public void add(List<String> values, Supplier<String> place) throws IOException {
                String rating = values.get(1).strip();
                double value =
                        NUMBER.matcher(rating).matches() ? Double.parseDouble(rating.replace(',', '.')) : Double.NaN;
                if (values.get(0).isBlank() || Double.isNaN(value) || Math.abs(value) > STRONGEST) {
                    reject(place.get(), "a lexicon's row is a word, and a rating from -4 to 4");
                }
                ratings.put(values.get(0).strip(), value);
                if (ratings.size() > MOST_WORDS) {
                    reject(place.get(), "a lexicon has at most " + Wording.counted(MOST_WORDS, "word"));
                }
            }

            @Override
            public void reject(String place, String reason) throws IOException {
                throw new IOException(place + ": " + reason + ".");
            }
        });
        return new Lexicon(ratings);
    }

    private static List<Integer> wordAndRating(TextTable table) throws IOException {
        List<Integer> columns = IntStream.range(0, table.names().size()).boxed().toList();
        List<List<String>> rows = table.firstRows(columns, ROWS_COMPARED);
        Predicate<Integer> holdsNumbers = column -> 2
                        * rows.stream()
                                .filter(row ->
                                        NUMBER.matcher(row.get(column).strip()).matches())
                                .count()
                > rows.size();
        Optional<Integer> word = columns.stream().filter(holdsNumbers.negate()).findFirst();
        Optional<Integer> rating = columns.stream().filter(holdsNumbers).findFirst();
        if (word.isEmpty() || rating.isEmpty()) {
            throw new IOException(
                    table.file() + " is no lexicon. That has a column of words, and one of ratings from -4 to 4.");
        }
        return List.of(word.get(), rating.get());
    }
}
