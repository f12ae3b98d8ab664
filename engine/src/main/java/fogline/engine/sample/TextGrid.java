package fogline.engine.sample;

import fogline.api.data.Names;
import fogline.engine.format.csv.Separator;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Finds the separator and the header of a table that holds prose, where numbers and times are no guide. */
final class TextGrid {
    private static final int ROWS_COMPARED = 2000;
    private static final int ROWS_ABOVE_HEADER = 50;
    private static final int LONGEST_NAME = 40;

    private final Grid grid;

    private TextGrid(Grid grid) {
        this.grid = grid;
    }

    /** Empty if no separator makes most rows two cells or more. */
    static Optional<TextGrid> of(Sample sample) {
        byte[] text = Grid.padded(sample);
        // Of equal ones the first wins, and prose holds commas far more often than tabs.
        return sample.separators().stream()
                .map(usual -> usual.equals(Separator.TAB) ? tab(text) : usual)
                .map(separator -> Grid.split(text, separator, ROWS_COMPARED))
                .filter(grid -> grid.width() > 1)
                .max(Comparator.comparingDouble(
                        grid -> fit(grid) / (double) grid.rows().size()))
                .map(TextGrid::new);
    }

    Separator separator() {
        return grid.separator();
    }

    int width() {
        return grid.width();
    }

    /**
     * The cells of the header, if there is one: the first row with a likely name, or else the first row of the table if
     * it does not look like those below.
     */
    Optional<List<String>> header(Predicate<String> isLikelyName) {
        List<Grid.Row> top = grid.rows().stream()
                .limit(ROWS_ABOVE_HEADER)
                .filter(row ->
                        row.cells().stream().filter(cell -> !cell.isBlank()).count() > 1)
                .toList();
        ToLongFunction<Grid.Row> likelyNames =
                row -> row.cells().stream().filter(isLikelyName).count();
        // A row of data ends the search, or else a rare value further down could pass for a name.
        List<Grid.Row> aboveData = top.stream()
                .takeWhile(row -> row.cells().size() != grid.width() || !repeatsAValue(row))
                .filter(row -> !hasMeasure(row))
                .toList();
        return top.stream()
                .filter(row -> likelyNames.applyAsLong(row) > 1)
                .findFirst()
                .or(() -> aboveData.stream()
                        .filter(row -> likelyNames.applyAsLong(row) > 0 && isShort(row))
                        .findFirst())
                .or(() -> top.stream()
                        .filter(row -> row.cells().size() == grid.width())
                        .findFirst()
                        .filter(row -> aboveData.contains(row) && isShort(row)))
                .map(Grid.Row::cells);
    }

    /** Spreadsheets quote cells between tabs. Most other programs do not, and their texts may start with a quote. */
    private static Separator tab(byte[] text) {
        Grid quoted = Grid.split(text, Separator.TAB, Integer.MAX_VALUE);
        Grid plain = Grid.split(text, Separator.TAB.withoutQuotes(), Integer.MAX_VALUE);
        boolean hasOnlyBareQuotes = quoted.rows().equals(plain.rows())
                && plain.rows().stream().flatMap(row -> row.cells().stream()).anyMatch(cell -> cell.contains("\""));
        return fit(plain) > fit(quoted) || hasOnlyBareQuotes ? plain.separator() : quoted.separator();
    }

    /** The rows that are whole and of the usual width, less those that are not. */
    private static int fit(Grid grid) {
        return grid.rows().stream()
                .mapToInt(row -> !row.faulty() && row.cells().size() == grid.width() ? 1 : -1)
                .sum();
    }

    /** A header may stand twice, where files were joined, so an equal row does not count. */
    private boolean repeatsAValue(Grid.Row row) {
        List<String> cells = row.cells().stream().map(Names::fold).toList();
        return grid.rows().stream()
                .map(Grid.Row::cells)
                .filter(other -> other.size() == cells.size() && !other.equals(row.cells()))
                .anyMatch(other -> IntStream.range(0, cells.size())
                        .anyMatch(column -> !cells.get(column).isEmpty()
                                && cells.get(column).equals(Names.fold(other.get(column)))));
    }

    private static boolean hasMeasure(Grid.Row row) {
        return row.cells().stream().anyMatch(cell -> CellKind.of(cell).isMeasure());
    }

    private static boolean isShort(Grid.Row row) {
        return row.cells().stream().allMatch(cell -> cell.length() <= LONGEST_NAME);
    }
}
