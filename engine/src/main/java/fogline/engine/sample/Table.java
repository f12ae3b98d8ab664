package fogline.engine.sample;

import fogline.engine.format.csv.Header;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The columns of a grid, without the titles and notes above them.
 *
 * @param rows those below the header that the reader will take, each with a cell for every name
 * @param doubts about the rows that are no data
 */
record Table(List<String> names, boolean hasHeader, List<List<String>> rows, List<String> doubts) {
    private static final Pattern TOTAL = Pattern.compile("(?i)(grand )?(totals?|sum|summe|gesamt):?");
    private static final int ROWS_COMPARED = 300;

    static Table of(Grid grid) {
        int dataStart = dataStart(grid);
        int header = header(grid, dataStart);
        if (header < 0) {
            List<String> names =
                    IntStream.range(0, grid.width()).mapToObj(Header::unnamed).toList();
            return of(names, false, grid.rows(), rows(grid.rows(), 0, grid.width(), grid.width()));
        }
        List<String> written = grid.rows().get(header).cells();
        List<Grid.Row> below = grid.rows().stream()
                .skip(header + 1L)
                .filter(row -> !repeats(written, row.cells()))
                .toList();
        int shift = !below.isEmpty() && below.get(0).numbered() && below.get(0).filled() == written.size() + 1 ? 1 : 0;
        return of(
                new Header(written).names(),
                true,
                below,
                rows(below, shift, grid.rows().get(header).filled(), written.size()));
    }

    /** A row of units at the top, or of totals at the bottom, must not decide the types. */
    private static Table of(List<String> names, boolean hasHeader, List<Grid.Row> all, List<List<String>> fitting) {
        List<String> doubts = new ArrayList<>();
        List<List<String>> rows = new ArrayList<>(fitting);
        if (fitting.size() < all.size()) {
            doubts.add("Rows with more or fewer than " + names.size() + " cells are rejects ("
                    + (all.size() - fitting.size()) + " of " + all.size() + ").");
        }
        if (hasHeader && rows.size() > 2 && holdsUnits(rows.get(0), rows.get(1), rows.get(2))) {
            doubts.add(notData("first", rows.remove(0), "units"));
        }
        if (rows.size() > 2
                && isTotal(rows.get(rows.size() - 1))
                && rows.stream().filter(Table::isTotal).count() == 1) {
            doubts.add(notData("last", rows.remove(rows.size() - 1), "totals"));
        }
        return new Table(names, hasHeader, rows, doubts);
    }

    private static String notData(String which, List<String> row, String content) {
        return "The " + which + " row, " + Yaml.excerpt(String.join(" ", row).strip()) + ", seems to hold " + content
                + ". Remove it from the file, or it will be read as data.";
    }

    private static boolean holdsUnits(List<String> first, List<String> second, List<String> third) {
        return first.stream().noneMatch(cell -> CellKind.of(cell).isMeasure())
                && IntStream.range(0, first.size())
                        .anyMatch(column -> CellKind.of(first.get(column)) == CellKind.TEXT
                                && CellKind.of(second.get(column)) == CellKind.NUMBER
                                && CellKind.of(third.get(column)) == CellKind.NUMBER);
    }

    private static boolean isTotal(List<String> row) {
        return TOTAL.matcher(row.get(0)).matches();
    }

    private static boolean repeats(List<String> header, List<String> cells) {
        return header.size() > 1
                && cells.size() == header.size()
                && IntStream.range(0, cells.size()).allMatch(cell -> Header.matches(cells.get(cell), header.get(cell)));
    }

    List<String> column(int index) {
        return rows.stream().map(row -> row.get(index)).toList();
    }

    /** The first row that, like the one after it, has numbers and times where most rows do; -1 if no column has. */
    private static int dataStart(Grid grid) {
        List<Grid.Row> rows =
                grid.rows().subList(0, Math.min(ROWS_COMPARED, grid.rows().size()));
        List<Grid.Row> later = rows.subList(rows.size() / 2, rows.size());
        List<CellKind> usual = IntStream.range(0, grid.width())
                .mapToObj(column -> usualKind(later, column))
                .toList();
        for (int row = 0; row < rows.size(); row++) {
            if (isData(rows.get(row), usual)
                    && (row + 1 == rows.size() || isData(rows.get(row + 1), usual) || rows.size() < 10)) {
                return row;
            }
        }
        return -1;
    }

    private static CellKind usualKind(List<Grid.Row> rows, int column) {
        List<CellKind> kinds = rows.stream()
                .filter(row -> column < row.cells().size())
                .map(row -> CellKind.of(row.cells().get(column)))
                .filter(kind -> kind != CellKind.EMPTY)
                .toList();
        return kinds.stream()
                .distinct()
                .max(Comparator.comparingInt(kind -> Collections.frequency(kinds, kind)))
                .orElse(CellKind.TEXT);
    }

    private static boolean isData(Grid.Row row, List<CellKind> usual) {
        boolean hasMeasure = false;
        for (int column = 0; column < Math.min(usual.size(), row.cells().size()); column++) {
            CellKind kind = CellKind.of(row.cells().get(column));
            if (usual.get(column).isMeasure() && kind != CellKind.EMPTY) {
                if (kind != usual.get(column)) {
                    return false;
                }
                hasMeasure = true;
            }
        }
        return hasMeasure && row.cells().size() >= usual.size();
    }

    /**
     * The row above the data that is most like a header; -1 if there is none. Of equal ones the first wins, since units
     * stand below a header, unless a gap sets it apart as a note.
     */
    private static int header(Grid grid, int dataStart) {
        boolean hasMeasures = dataStart >= 0;
        int best = -1;
        long most = 0;
        for (int index = 0;
                index
                        < (hasMeasures
                                ? dataStart
                                : Math.min(ROWS_COMPARED, grid.rows().size()));
                index++) {
            Grid.Row row = grid.rows().get(index);
            List<String> cells = row.cells();
            long score = 2 * cells.stream().filter(Table::mayBeName).count()
                    + (hasMeasures && cells.stream().anyMatch(NameHints::suggestsTime) ? 1 : 0);
            boolean wideEnough = cells.size() >= grid.width() - 1 && (cells.size() > 1 || grid.width() == 1);
            if (wideEnough && (score > most || (score == most && hasMeasures && row.afterGap()))) {
                best = index;
                most = score;
            }
        }
        return best;
    }

    private static boolean mayBeName(String cell) {
        return CellKind.of(cell) == CellKind.TEXT && !cell.matches("\\[.*]|\\(.*\\)|[°%].?");
    }

    private static List<List<String>> rows(List<Grid.Row> rows, int shift, int fewest, int width) {
        return rows.stream()
                .filter(row -> row.cells().size() >= fewest + shift && row.filled() <= width + shift)
                .map(Grid.Row::cells)
                .map(cells -> Stream.concat(cells.stream().skip(shift), Stream.generate(() -> ""))
                        .limit(width)
                        .toList())
                .toList();
    }
}
