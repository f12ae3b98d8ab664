package fogline.engine.sample;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.engine.format.Chunk;
import fogline.engine.format.csv.Cells;
import fogline.engine.format.csv.Separator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A sample, split into cells by one separator.
 *
 * @param rows all that are not blank
 * @param width the most common number of cells
 */
record Grid(Separator separator, List<Row> rows, int width) {
    private static final int ROWS_COMPARED = 300;

    /**
     * @param filled how many cells it has, without the empty ones at its end
     * @param numbered whether it starts as a row of R's does
     * @param afterGap whether a blank row is just above it
     * @param faulty whether it breaks the rules of quoting
     */
    record Row(List<String> cells, int filled, boolean numbered, boolean afterGap, boolean faulty) {}

    /** Splits the sample by the separator that suits it best; empty if it is no table. */
    static Optional<Grid> of(Sample sample) {
        byte[] text = padded(sample);
        Separator best = null;
        double bestScore = 0;
        for (Separator separator : Stream.concat(sample.separators().stream(), Stream.of(Separator.WHITESPACE))
                .toList()) {
            double score = split(text, separator, ROWS_COMPARED).score(sample.isNamedAsTable());
            // Spaces inside cells can line up too, so they outdo only commas, which may be decimal marks.
            boolean mayWin = !separator.equals(Separator.WHITESPACE) || best == null || best.equals(Separator.COMMA);
            if (mayWin && score > bestScore) {
                best = separator;
                bestScore = score;
            }
        }
        return Optional.ofNullable(best)
                .map(separator -> split(text, separator, Integer.MAX_VALUE))
                .map(grid -> grid.isOneColumnOfDecimals() ? split(text, Separator.SEMICOLON, Integer.MAX_VALUE) : grid);
    }

    /** Whether its commas stand only inside numbers, below a single name. */
    private boolean isOneColumnOfDecimals() {
        return separator.equals(Separator.COMMA)
                && width == 2
                && rows.get(0).cells().size() == 1
                && rows.stream()
                        .skip(1)
                        .allMatch(row -> String.join(",", row.cells()).matches("-?\\d+(,\\d+)?"));
    }

    static byte[] padded(Sample sample) {
        return (sample.table() + "\0".repeat(Chunk.PADDING)).getBytes(UTF_8);
    }

    /** Splits so many rows of a {@link #padded} text. */
    static Grid split(byte[] text, Separator separator, int most) {
        Cells cells = new Cells(separator);
        List<Row> rows = new ArrayList<>();
        TreeMap<Integer, Integer> widths = new TreeMap<>(Comparator.reverseOrder());
        int length = text.length - Chunk.PADDING;
        boolean afterGap = false;
        for (int start = 0; start < length && rows.size() < most; ) {
            start = cells.split(text, start, length);
            boolean blank = cells.isBlank() || cells.holdsOnlyQuotes();
            if (!blank) {
                rows.add(new Row(
                        cells.texts(), cells.filled(), cells.startsWithRowNumber(), afterGap, cells.fault() != null));
                widths.merge(cells.count(), 1, Integer::sum);
            }
            afterGap = blank;
        }
        int width = widths.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(0);
        return new Grid(separator, rows, width);
    }

    /** High if the rows are equally wide and their cells are numbers and times; zero if this is no table. */
    private double score(boolean namedAsTable) {
        List<Row> even =
                rows.stream().filter(row -> row.cells().size() == width).toList();
        if (even.isEmpty()) {
            return 0;
        }
        double evenness = even.size() / (double) rows.size();
        double measures = even.stream()
                .flatMap(row -> row.cells().stream())
                .mapToInt(cell -> CellKind.of(cell).isMeasure() ? 1 : 0)
                .average()
                .orElse(0);
        if (width == 1) {
            // The reader takes one column to be separated by commas. Unless it holds measures, it is the last resort.
            double score = measures >= 0.5 ? 2 * evenness : namedAsTable ? Double.MIN_NORMAL : 0;
            return separator.equals(Separator.COMMA) ? score : 0;
        }
        // Prose has spaces and commas too, so it takes more to believe in those.
        boolean believable = separator.equals(Separator.WHITESPACE)
                ? evenness > 0.8 && measures > 0.4
                : namedAsTable || (evenness >= 0.6 && (measures > 0.1 || width > 2));
        return believable ? evenness * (1 + measures) : 0;
    }
}
