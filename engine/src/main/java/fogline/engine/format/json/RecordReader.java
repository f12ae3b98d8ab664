package fogline.engine.format.json;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.NullColumn;
import fogline.api.data.Origin;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.engine.format.Chunk;
import fogline.engine.format.JsonSyntax;
import fogline.engine.format.Lines;
import fogline.engine.value.BadValue;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the records of one chunk into batches and rejects, once a format has said where each starts. */
final class RecordReader {
    static final String NOT_AN_OBJECT = "is not a JSON object";

    private static final int LONGEST_SHOWN = 256;

    private final Chunk chunk;
    private final JsonSyntax syntax;
    private final List<JsonField> fields;
    private final ReadContext context;
    private final Piece.Decoded into;
    private final PathNode root;
    private final Spans spans;
    private final ValueFinder finder;
    /** For each row of the spans, why its first bad value cannot be read. */
    private final @Nullable String[] reasons = new String[Spans.ROWS];

    private final JsonField.Failed failed = this::noteFailure;
    private final IntArrayList failedRows = new IntArrayList();

    private final List<Reject> rejects = new ArrayList<>();

    private final @Nullable ColumnBuilder[] columns;
    private int[] marks = new int[0];
    private int size;

    private record Reject(int start, int end, String reason) {}

    RecordReader(Chunk chunk, JsonDecoding decoding, ValueFinder finder, ReadContext context, Piece.Decoded into) {
        this.chunk = chunk;
        this.syntax = decoding.syntax;
        this.root = decoding.root;
        this.fields = decoding.readers;
        this.context = context;
        this.into = into;
        this.spans = finder.spans();
        this.finder = finder;
        this.columns = new ColumnBuilder[fields.size()];
    }

    /**
     * Scans a record and gives the position after it. Follow it with {@link #accept} or {@link #reject}.
     *
     * @throws BadValue if it is not a valid object
     */
    int scan(int start) {
        if (chunk.bytes()[start] != '{') {
            throw BadValue.of(chunk.bytes(), start, endOfOther(start), NOT_AN_OBJECT);
        }
        return finder.object(root, start, 0);
    }

    void accept() {
        spans.endRow();
        if (spans.rows() == Spans.ROWS) {
            convert();
        }
    }

    void reject(int start, int end, BadValue failure) {
        spans.discardRow();
        rejects.add(new Reject(start, end, failure.reason()));
        if (rejects.size() >= Batch.PREFERRED_ROWS) {
            finish();
        }
    }

    /** Hands over all that has been accepted or rejected so far. */
    void finish() {
        if (spans.rows() > 0) {
            convert();
        }
        emit();
    }

    private int endOfOther(int start) {
        try {
            return syntax.value(chunk.bytes(), start, 0);
        } catch (BadValue notJson) {
            return Lines.nextBreak(chunk.bytes(), start, Math.min(chunk.length(), start + LONGEST_SHOWN));
        }
    }

    private void convert() {
        if (size == 0) {
            startBatch();
        }
        for (int field = 0; field < columns.length; field++) {
            ColumnBuilder column = columns[field];
            if (column != null) {
                fields.get(field).read(chunk, spans, column, failed);
            }
        }
        if (size + spans.rows() > marks.length) {
            marks = Arrays.copyOf(marks, 2 * (size + spans.rows()));
        }
        for (int row = 0; row < spans.rows(); row++) {
            String reason = reasons[row];
            if (reason != null) {
                reasons[row] = null;
                failedRows.add(size);
                rejects.add(new Reject(spans.mark(row), Spans.end(spans.get(row, root.slot)), reason));
            }
            marks[size++] = spans.mark(row);
        }
        spans.clear();
        if (size >= Batch.PREFERRED_ROWS) {
            emit();
        }
    }

    private void noteFailure(int row, String reason) {
        if (reasons[row] == null) {
            reasons[row] = reason;
        }
    }

    /** Makes room for the rest of the chunk, if its records are about as long as those seen. */
    private void startBatch() {
        root.markSeen();
        int first = spans.mark(0);
        int scanned = Spans.end(spans.get(spans.rows() - 1, root.slot)) - first;
        long expected = (long) spans.rows() * (chunk.length() - first) / scanned;
        int capacity = (int) Math.min(expected + expected / 32, Batch.PREFERRED_ROWS);
        marks = new int[capacity];
        for (int field = 0; field < columns.length; field++) {
            if (context.used().get(field)) {
                columns[field] = ColumnBuilder.of(fields.get(field).field().type(), capacity);
            }
        }
    }

    private void emit() {
        Batch batch = size == 0 ? null : withoutFailures(build());
        if (rejects.size() > failedRows.size() && !failedRows.isEmpty()) {
            // Bad syntax is found ahead of bad values.
            rejects.sort(Comparator.comparingInt(Reject::start));
        }
        for (Reject reject : rejects) {
            byte[] record = Arrays.copyOfRange(chunk.bytes(), reject.start(), reject.end());
            into.reject(chunk.where(reject.start()), record, reject.reason());
        }
        if (batch != null && batch.size() > 0) {
            into.emit(batch);
        }
        rejects.clear();
        failedRows.clear();
        size = 0;
    }

    private Batch build() {
        Column[] built = new Column[columns.length];
        for (int field = 0; field < built.length; field++) {
            ColumnBuilder column = columns[field];
            built[field] = column == null ? new NullColumn(size) : column.build();
        }
        return Batch.of(context.schema(), size, built).withOrigin(new Origin(chunk, marks));
    }

    private Batch withoutFailures(Batch batch) {
        if (failedRows.isEmpty()) {
            return batch;
        }
        boolean[] keep = new boolean[size];
        Arrays.fill(keep, true);
        for (int i = 0; i < failedRows.size(); i++) {
            keep[failedRows.getInt(i)] = false;
        }
        return batch.retain(keep);
    }
}
