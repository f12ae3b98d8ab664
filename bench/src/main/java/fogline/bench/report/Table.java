package fogline.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A Markdown table with a row for each item, and its columns padded so that it also reads well as plain text. */
public final class Table<T> {
    private final List<T> items;
    private final List<List<String>> columns = new ArrayList<>();

    public Table(List<T> items) {
        this.items = items;
    }

    /** Adds a column that is aligned to the left. */
    public Table<T> text(String heading, Function<T, String> cell) {
        return add(heading, cell, "-", "-");
    }

    /** Adds a column that is aligned to the right. */
    public Table<T> figures(String heading, Function<T, String> cell) {
        return add(heading, cell, "", ":");
    }

    private Table<T> add(String heading, Function<T, String> cell, String alignment, String ruleEnd) {
        List<String> cells = new ArrayList<>(List.of(heading));
        items.stream().map(cell).forEach(cells::add);
        int width = cells.stream().mapToInt(String::length).max().orElseThrow();
        cells.add(1, "-".repeat(width - 1) + ruleEnd);
        cells.replaceAll(text -> String.format("%" + alignment + width + "s", text));
        columns.add(cells);
        return this;
    }

    public String markdown() {
        return IntStream.range(0, items.size() + 2).mapToObj(this::line).collect(Collectors.joining("\n"));
    }

    private String line(int index) {
        return columns.stream().map(cells -> cells.get(index)).collect(Collectors.joining(" | ", "| ", " |"));
    }
}
