package fogline.planner.text;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lines up the columns of a table for a terminal. */
public final class TextColumns {
    private TextColumns() {}

    public static String aligned(List<List<String>> rows) {
        return lines(rows, "   ").collect(Collectors.joining("\n"));
    }

    /** A line for each row, with {@code gap} between its cells. */
    public static Stream<String> lines(List<List<String>> rows, String gap) {
        int[] widths = new int[rows.get(0).size()];
        rows.forEach(row -> Arrays.setAll(
                widths, column -> Math.max(widths[column], row.get(column).length())));
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> row.get(column)
                                + " ".repeat(widths[column] - row.get(column).length()))
                        .collect(Collectors.joining(gap))
                        .stripTrailing());
    }
}
