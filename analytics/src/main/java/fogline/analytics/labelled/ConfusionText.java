package fogline.analytics.labelled;

import fogline.engine.text.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A model's results, for people. Labels end their lines, so that none upsets the columns, however wide it is and whichever way it is written. */
public final class ConfusionText {
    private static final int WIDEST = 80;
    private static final int MOST_MISTAKES = 20;

    private final Confusion confusion;
    private final List<String> labels;

    private ConfusionText(Confusion confusion) {
        this.confusion = confusion;
        labels = confusion.labels().stream()
                .map(label -> label.replaceAll("\\p{Cc}", "?"))
                .toList();
    }

    public static String of(Confusion confusion) {
        ConfusionText text = new ConfusionText(confusion);
        int unanswered = confusion.sum(confusion::unanswered);
        return "Accuracy: " + percent(confusion.accuracy()) + ". Always giving the commonest label would score "
                + percent(confusion.baseline()) + ".\n"
                + (unanswered == 0
                        ? ""
                        : "Texts with no words, which get no label and count as wrong: " + Wording.grouped(unanswered)
                                + ".\n")
                + "\n" + text.scores() + "\n" + text.mixUps();
    }

    private String scores() {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("precision", "recall", "rows", "label")));
        for (int label = 0; label < labels.size(); label++) {
            rows.add(List.of(
                    percent(confusion.precision(label)),
                    percent(confusion.recall(label)),
                    Wording.grouped(confusion.rows(label)),
                    labels.get(label)));
        }
        return table(rows);
    }

    /** The fullest form that fits. */
    private String mixUps() {
        String title = "Each row is a true label, and each column the model's answer:\n";
        if (labels.stream().allMatch(label -> label.matches("[ -\\u052f]+")) && fits(grid(labels, labels))) {
            return title + table(grid(labels, labels));
        }
        List<String> numbers = indexes().mapToObj(label -> "#" + (label + 1)).toList();
        List<List<String>> numbered = grid(
                numbers,
                indexes()
                        .mapToObj(label -> numbers.get(label) + " " + labels.get(label))
                        .toList());
        return fits(numbered) ? title + table(numbered) : commonestMistakes();
    }

    private List<List<String>> grid(List<String> columnNames, List<String> rowNames) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(columnNames.stream(), Stream.of("")).toList());
        indexes()
                .forEach(label -> rows.add(Stream.concat(
                                indexes().mapToObj(answer -> Wording.grouped(confusion.count(label, answer))),
                                Stream.of(rowNames.get(label)))
                        .toList()));
        return rows;
    }

    private String commonestMistakes() {
        record Mistake(int label, int answer, int count) {}
        List<List<String>> rows = new ArrayList<>(List.of(List.of("rows", "true label -> answer")));
        indexes()
                .boxed()
                .flatMap(label ->
                        indexes().mapToObj(answer -> new Mistake(label, answer, confusion.count(label, answer))))
                .filter(mistake -> mistake.label() != mistake.answer() && mistake.count() > 0)
                .sorted(Comparator.comparingInt(Mistake::count).reversed())
                .limit(MOST_MISTAKES)
                .forEach(mistake -> rows.add(List.of(
                        Wording.grouped(mistake.count()),
                        labels.get(mistake.label()) + " -> " + labels.get(mistake.answer()))));
        return rows.size() == 1
                ? "No label was taken for another.\n"
                : "The commonest mistakes (--json gives the whole table):\n" + table(rows);
    }

    private IntStream indexes() {
        return IntStream.range(0, labels.size());
    }

    private static boolean fits(List<List<String>> rows) {
        return Arrays.stream(widths(rows)).sum() <= WIDEST;
    }

    /** Those of all columns but the last, with the gap before each. */
    private static int[] widths(List<List<String>> rows) {
        return IntStream.range(0, rows.get(0).size() - 1)
                .map(column -> 2
                        + rows.stream()
                                .mapToInt(row -> row.get(column).length())
                                .max()
                                .orElseThrow())
                .toArray();
    }

    private static String table(List<List<String>> rows) {
        int[] widths = widths(rows);
        StringBuilder table = new StringBuilder();
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                table.append(" ".repeat(widths[column] - row.get(column).length()))
                        .append(row.get(column));
            }
            table.append(("  " + row.get(widths.length)).stripTrailing()).append('\n');
        }
        return table.toString();
    }

    private static String percent(double share) {
        return Double.isNaN(share) ? "-" : String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
