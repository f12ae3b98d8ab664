package fogline.api.data;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Collects rows: add one value to each column, then end the row. */
public final class BatchBuilder {
    private static final int FIRST_CAPACITY = 16;

    private final Schema schema;
    private final ColumnBuilder[] columns;
    private LongColumn.Builder times;
    private Runs.@Nullable Builder runs;
    private int size;

    public BatchBuilder(Schema schema) {
        this(schema, FIRST_CAPACITY);
    }

    /** With room for so many rows in its first batch. */
    public BatchBuilder(Schema schema, int capacity) {
        this.schema = schema;
        this.columns = new ColumnBuilder[schema.size()];
        this.times = new LongColumn.Builder(capacity);
        startColumns(capacity);
    }

    public int size() {
        return size;
    }

    /** The builder of one field, good until the next {@link #build}. */
    public ColumnBuilder column(int field) {
        return columns[field];
    }

    /** Says that the row being built comes from this one, and so is part of its {@link Runs}. */
    public void comesFrom(Batch batch, int row) {
        Runs theirs = batch.runs();
        if (theirs != null) {
            runs = runs == null ? new Runs.Builder() : runs;
            runs.add(size, theirs, row);
        }
    }

    /** Ends a row at this event time, which is ignored if the schema has no time axis. */
    public void endRow(long time) {
        times.add(time);
        size++;
    }

    /** Copies a row of a batch with the same fields, with its time and its runs. */
    public void addRow(Batch batch, int row) {
        for (int field = 0; field < columns.length; field++) {
            columns[field].addFrom(batch.column(field), row);
        }
        comesFrom(batch, row);
        endRow(batch.hasTimes() ? batch.times()[row] : 0);
    }

    /** Hands over the rows so far and starts afresh. */
    public Batch build() {
        Batch batch = Batch.of(
                schema, size, Arrays.stream(columns).map(ColumnBuilder::build).toArray(Column[]::new));
        if (runs != null) {
            batch = batch.withRuns(runs.build(size));
            runs = null;
        }
        long[] nanos = times.build().values();
        startColumns(FIRST_CAPACITY);
        times = new LongColumn.Builder(FIRST_CAPACITY);
        size = 0;
        return schema.time() == null ? batch : batch.withTimes(nanos);
    }

    private void startColumns(int capacity) {
        Arrays.setAll(columns, field -> ColumnBuilder.of(schema.field(field).type(), capacity));
    }
}
