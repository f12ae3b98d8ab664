package fogline.engine.step.combine;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.data.BooleanColumn;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.step.StateWriter;
import fogline.api.step.Watermarks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The rows of one side of a join that may still find a match, numbered in order of time. They lie in a ring, and each
 * links to the row of its key before it, so dropping one needs no work on its key.
 */
final class RecentRows {
    /** Less than any row's number. */
    static final long NONE = -1;

    private static final int FIRST_CAPACITY = 16;

    private final Schema schema;
    private final Batch none;
    private Batch[] batches = new Batch[FIRST_CAPACITY];
    private int[] rows = new int[FIRST_CAPACITY];
    private long[] times = new long[FIRST_CAPACITY];
    private long[] earlier = new long[FIRST_CAPACITY];
    private boolean[] matched = new boolean[FIRST_CAPACITY];
    private long oldest;
    private long end;

    RecentRows(Schema schema) {
        this.schema = schema;
        this.none = new BatchBuilder(schema).build();
    }

    int size() {
        return (int) (end - oldest);
    }

    /** The number of the oldest row that has not been dropped. */
    long oldest() {
        return oldest;
    }

    /** {@link Watermarks#END} if it holds no row. */
    long oldestTime() {
        return oldest == end ? Watermarks.END : time(oldest);
    }

    /** Adds a row that is no older than those before, and gives its number. */
    long add(Batch batch, int row, long time, long earlierOfKey) {
        if (size() == rows.length) {
            grow();
        }
        int at = place(end);
        batches[at] = batch;
        rows[at] = row;
        times[at] = time;
        earlier[at] = earlierOfKey;
        matched[at] = false;
        return end++;
    }

    /** The row of the same key before this one. It may be one that has been dropped, or {@link #NONE}. */
    long earlier(long number) {
        return earlier[place(number)];
    }

    long time(long number) {
        return times[place(number)];
    }

    void copy(long number, int field, ColumnBuilder target) {
        target.addFrom(batches[place(number)].column(field), rows[place(number)]);
    }

    /** Makes the row being built a part of this one's runs. */
    void passRuns(long number, BatchBuilder target) {
        target.comesFrom(batches[place(number)], rows[place(number)]);
    }

    boolean isMatched(long number) {
        return matched[place(number)];
    }

    void markMatched(long number) {
        matched[place(number)] = true;
    }

    void dropOldest() {
        batches[place(oldest++)] = none;
    }

    /** Saves the rows, with a last column that says which have found a match. */
    void save(StateWriter writer, String name, int[] keyPositions) {
        List<Field> fields = new ArrayList<>(schema.fields());
        fields.add(new Field("$matched", Type.BOOLEAN));
        for (long from = oldest; from < end; from += Batch.PREFERRED_ROWS) {
            BatchBuilder builder = new BatchBuilder(schema);
            boolean[] flags = new boolean[(int) Math.min(end - from, Batch.PREFERRED_ROWS)];
            for (int row = 0; row < flags.length; row++) {
                int at = place(from + row);
                builder.addRow(batches[at], rows[at]);
                flags[row] = matched[at];
            }
            Batch batch = builder.build();
            Column[] columns = Arrays.copyOf(batch.columns(), fields.size());
            columns[schema.size()] = new BooleanColumn(flags.length, flags, null);
            writer.write(name, batch.withColumns(schema.withFields(fields), columns), keyPositions);
        }
    }

    /** Which rows of a batch that was saved had found a match. */
    boolean[] matchedIn(Batch saved) {
        return ((BooleanColumn) saved.column(schema.size())).values();
    }

    private int place(long number) {
        return (int) number & (rows.length - 1);
    }

    /** In a ring of twice the length, a row lies in its old place or one length further, so both get a copy. */
    private void grow() {
        int length = rows.length;
        int doubled = Math.multiplyExact(2, length);
        batches = Arrays.copyOf(batches, doubled);
        times = Arrays.copyOf(times, doubled);
        earlier = Arrays.copyOf(earlier, doubled);
        matched = Arrays.copyOf(matched, doubled);
        rows = Arrays.copyOf(rows, doubled);
        for (Object ring : List.<Object>of(batches, rows, times, earlier, matched)) {
            System.arraycopy(ring, 0, ring, length, length);
        }
        for (long unused = end; unused < end + length; unused++) {
            batches[place(unused)] = none;
        }
    }
}
