package fogline.engine.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.ColumnBuilder;
import fogline.api.data.Type;
import fogline.api.io.DeclaredField;
import fogline.engine.format.Charsets;
import fogline.engine.format.Chunk;
import fogline.engine.format.FieldReader;
import fogline.engine.format.Metadata;
import fogline.engine.format.Utf8;
import fogline.engine.value.BadValue;
import fogline.engine.value.ByteSink;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one declared field from the cells of a record. Threads may share it. */
final class CsvField {
    private final int index;
    private final FieldReader reader;
    private final DecimalMark mark;
    private final boolean mayHaveComma;
    private final boolean doubtsPoints;
    private final boolean maySpill;

    /** For each entry of {@code from}, its cell; -1 where it is metadata. */
    private final int[] cells;

    private final @Nullable Metadata[] metadata;

    /** @param columns the cell of each column */
    CsvField(int index, DeclaredField field, Map<String, Integer> columns, DecimalMark mark, Layout layout) {
        this.index = index;
        doubtsPoints = mark == DecimalMark.EITHER && !layout.hasPoints();
        this.mark = mark;
        mayHaveComma = mark != DecimalMark.POINT
                && (field.type().isNumber() || (field.nanosPerUnit() > 0 && field.pattern() == null));
        reader = new FieldReader(mayHaveComma ? withPointedNulls(field, mark) : field);
        cells = new int[field.from().size()];
        metadata = new Metadata[cells.length];
        for (int part = 0; part < cells.length; part++) {
            cells[part] = columns.getOrDefault(field.from().get(part), -1);
            metadata[part] = Metadata.of(field.from().get(part));
        }
        maySpill = field.type().equals(Type.DOUBLE) && layout.maySpill(cells[0]);
    }

    /** Its place in the schema. */
    int index() {
        return index;
    }

    /**
     * Adds one row to its column.
     *
     * @param start where the record starts in the chunk
     * @throws BadValue as {@link FieldReader} does
     */
    void read(Cells record, Chunk chunk, int start, ByteSink scratch, ColumnBuilder into) {
        int cell = cells[0];
        if (maySpill && record.filled() > cell + 1) {
            checkSpill(record, cell);
        }
        if (cell < 0 || cells.length > 1) {
            readParts(record, chunk, start, scratch, into);
        } else if (mayHaveComma) {
            if (doubtsPoints && Thousands.mayBeMarked(record.bytes(cell), record.start(cell), record.end(cell))) {
                checkPoint(record, cell);
            }
            scratch.resize(0);
            mark.withPoint(record.bytes(cell), record.start(cell), record.end(cell), scratch);
            reader.read(scratch.bytes(), 0, scratch.size(), into);
        } else if (record.isQuoted(cell)) {
            reader.readKeepingEmpty(record.bytes(cell), record.start(cell), record.end(cell), into);
        } else {
            reader.read(record.bytes(cell), record.start(cell), record.end(cell), into);
        }
    }

    /** @throws BadValue if one of its cells is not valid text */
    void checkText(Cells record) {
        for (int cell : cells) {
            if (cell >= 0 && !Utf8.isValid(record.bytes(cell), record.start(cell), record.end(cell))) {
                throw BadValue.of(
                        record.bytes(cell),
                        record.start(cell),
                        record.end(cell),
                        "is not valid UTF-8. " + Charsets.ADVICE);
            }
        }
    }

    /** Words a failure for a reject, with the cell as it was written. */
    String reason(BadValue failure, Cells record) {
        String reason = reader.reason(failure);
        if (cells[0] < 0 || cells.length > 1 || !reader.field().type().isNumber()) {
            return reason;
        }
        String written = record.text(cells[0]);
        return (mayHaveComma ? reason.replace(pointed(written, mark), written) : reason) + mark.advice(written);
    }

    private void checkPoint(Cells record, int cell) {
        if (!Thousands.areRuledOutBy(record) && !reader.field().nulls().contains(record.text(cell))) {
            throw BadValue.of(record.text(cell), "is ambiguous. If the point is its decimal mark, set decimal: \".\"");
        }
    }

    private static void checkSpill(Cells record, int cell) {
        String both = record.text(cell) + "," + record.text(cell + 1);
        if (!record.isQuoted(cell) && !record.isQuoted(cell + 1) && DecimalMark.hasComma(both)) {
            throw BadValue.of(
                    both,
                    "runs into a column with no name. If it is one number, put it in quotes and set decimal: \",\";"
                            + " if not, declare the field " + Header.unnamed(cell + 1));
        }
    }

    private void readParts(Cells record, Chunk chunk, int start, ByteSink joined, ColumnBuilder into) {
        joined.resize(0);
        for (int part = 0; part < cells.length; part++) {
            Metadata known = metadata[part];
            if (known == null) {
                reader.join(record.bytes(cells[part]), record.start(cells[part]), record.end(cells[part]), joined);
            } else if (cells.length == 1) {
                reader.readMetadata(known, chunk, start, into);
                return;
            } else {
                byte[] text = known.text(reader.field(), chunk, start);
                reader.join(text, 0, text.length, joined);
            }
        }
        reader.read(joined.bytes(), 0, joined.size(), into);
    }

    /** Cells reach the reader with their marks changed, so it must know "n.a." in that form too. */
    private static DeclaredField withPointedNulls(DeclaredField field, DecimalMark mark) {
        List<String> nulls =
                field.nulls().stream().map(spelling -> pointed(spelling, mark)).toList();
        return new DeclaredField(
                field.field(),
                field.from(),
                field.nanosPerUnit(),
                field.pattern(),
                field.zone(),
                nulls,
                field.place(),
                field.site());
    }

    private static String pointed(String text, DecimalMark mark) {
        byte[] bytes = text.getBytes(UTF_8);
        ByteSink pointed = new ByteSink(bytes.length);
        mark.withPoint(bytes, 0, bytes.length, pointed);
        return pointed.toString();
    }
}
