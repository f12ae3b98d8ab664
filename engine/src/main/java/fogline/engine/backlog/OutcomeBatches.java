package fogline.engine.backlog;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.data.Origin;
import fogline.api.data.Schema;
import fogline.api.step.Output;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Joins the outcomes of one parcel's records into batches, in which each row has its record's time and origin. */
final class OutcomeBatches {
    private static final long BATCH_BYTES = 1 << 20;

    private final Output output;
    private final BatchBuilder rows;
    private final int fields;
    private int[] marks = new int[16];
    private Origin.@Nullable Text text;
    private long bytes;

    OutcomeBatches(Schema schema, Output output) {
        this.output = output;
        this.rows = new BatchBuilder(schema);
        this.fields = schema.size();
    }

    void add(Batch records, int row, Outcome outcome) {
        if (outcome instanceof Outcome.Failure failure) {
            output.reject(records, row, failure.reason());
            return;
        }
        Batch result = ((Outcome.Rows) outcome).rows();
        for (int each = 0; each < result.size(); each++) {
            for (int field = 0; field < fields; field++) {
                rows.column(field).addFrom(result.column(field), each);
            }
            noteOrigin(records.origin(), row);
            rows.comesFrom(records, row);
            rows.endRow(records.hasTimes() ? records.times()[row] : 0);
        }
        bytes += outcome.bytesHeld();
        if (bytes >= BATCH_BYTES) {
            flush();
        }
    }

    /** Call it before the records of another parcel are added. */
    void flush() {
        int size = rows.size();
        if (size > 0) {
            output.emit(rows.build().withOrigin(text == null ? null : new Origin(text, Arrays.copyOf(marks, size))));
        }
        text = null;
        bytes = 0;
    }

    private void noteOrigin(@Nullable Origin origin, int row) {
        if (origin != null) {
            marks = rows.size() < marks.length ? marks : Arrays.copyOf(marks, 2 * marks.length);
            marks[rows.size()] = origin.marks()[row];
            text = origin.text();
        }
    }
}
