package fogline.analytics.labelled;

import static java.util.Objects.requireNonNull;

import fogline.analytics.learning.Example;
import fogline.engine.sample.TextTable;
import fogline.engine.text.Wording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The examples of some labelled files. */
final class LabelledRows {
    static final int LONGEST_TEXT = 100_000;

    private final Reading reading;
    private final HeapBudget budget;
    private final UnusableRows unusable;
    private final Labels labels = new Labels();
    private final List<Row> rows = new ArrayList<>();

    /** A label's name is not known until all its spellings are counted. */
    private record Row(String text, Labels.Label label) {}

    LabelledRows(Reading reading, HeapBudget budget, UnusableRows unusable) {
        this.reading = reading;
        this.budget = budget;
        this.unusable = unusable;
    }

    FileRead read(Path file) throws IOException {
        TextTable table =
                TextTable.of(file, reading.encoding().orElse(null), cell -> Columns.isLikelyName(cell, reading));
        Columns columns = Columns.of(table, reading);
        List<String> header =
                List.of(table.names().get(columns.text()), table.names().get(columns.label()));
        int before = rows.size();
        table.read(List.of(columns.text(), columns.label()), new TextTable.Rows() {
            @Override
            public void add(List<String> values, Supplier<String> place) throws IOException {
                addRow(values.get(0).strip(), values.get(1), place);
            }

            @Override
            public void reject(String place, String reason) {
                unusable.add(() -> place, reason);
            }
        });
        return new FileRead(file, header.get(0), header.get(1), rows.size() - before);
    }

    /** A rare label is often a slip, and it would weigh as much as any other and spoil the model. */
    void leaveOutRareLabels() {
        labels.all().stream()
                .filter(Labels.Label::isRare)
                .forEach(label -> label.firstPlaces()
                        .forEach(place -> unusable.add(
                                () -> place,
                                "the label \"" + label.name() + "\" has fewer than " + Labels.FEWEST_ROWS
                                        + " rows. Is it a slip?")));
        rows.removeIf(row -> row.label().isRare());
        labels.forgetRare();
    }

    Labels labels() {
        return labels;
    }

    /** @param naming the labels whose spellings take the place of these rows' own */
    List<Example> examples(Labels naming) {
        Map<Labels.Label, String> names =
                labels.all().stream().collect(Collectors.toMap(label -> label, label -> naming.nameOf(label.name())));
        return rows.stream()
                .map(row -> new Example(row.text(), requireNonNull(names.get(row.label()))))
                .toList();
    }

    private void addRow(String text, String label, Supplier<String> place) throws IOException {
        if (text.length() > LONGEST_TEXT) {
            throw new IOException(
                    place.get() + ": the text has " + Wording.grouped(text.length()) + " characters, and the most is "
                            + Wording.grouped(LONGEST_TEXT) + ". Shorten it, or leave it out.");
        } else if (text.isEmpty()) {
            unusable.add(place, "the row has no text");
        } else if (Labels.key(label).isEmpty()) {
            unusable.add(place, "the row has no label");
        } else {
            rows.add(new Row(text, labels.add(label, place)));
            budget.add(text, labels.size(), place);
        }
    }
}
