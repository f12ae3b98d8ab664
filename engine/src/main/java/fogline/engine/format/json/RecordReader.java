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
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
    private final Map<Integer, String> failures = new HashMap<>();

    /** By mark, so that they come out in the order of the input. */
    private final Map<Integer, Reject> rejects = new TreeMap<>();

    private final @Nullable ColumnBuilder[] columns;
    private int[] marks = new int[0];
    private int size;

    private record Reject(byte[] record, String reason) {}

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
        rejects.put(start, new Reject(Arrays.copyOfRange(chunk.bytes(), start, end), failure.reason()));
        if (rejects.size() == Batch.PREFERRED_ROWS) {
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
                fields.get(field).read(chunk, spans, column, failures);
            }
        }
        if (size + spans.rows() > marks.length) {
            marks = Arrays.copyOf(marks, 2 * (size + spans.rows()));
        }
        for (int row = 0; row < spans.rows(); row++) {
            marks[size++] = spans.mark(row);
        }
        spans.clear();
        if (size >= Batch.PREFERRED_ROWS) {
            emit();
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
        for (Map.Entry<Integer, Reject> reject : rejects.entrySet()) {
            into.reject(
                    chunk.where(reject.getKey()),
                    reject.getValue().record(),
                    reject.getValue().reason());
        }
        if (batch != null && batch.size() > 0) {
            into.emit(batch);
        }
        rejects.clear();
        failures.clear();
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
        if (failures.isEmpty()) {
            return batch;
        }
        boolean[] keep = new boolean[size];
        for (int row = 0; row < size; row++) {
            String reason = failures.get(marks[row]);
            keep[row] = reason == null;
            if (reason != null) {
                rejects.put(marks[row], new Reject(chunk.record(marks[row]), reason));
            }
        }
        return batch.retain(keep);
    }
}
