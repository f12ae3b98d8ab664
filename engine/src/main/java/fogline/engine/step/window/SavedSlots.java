package fogline.engine.step.window;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Field;
import fogline.api.data.LongColumn;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.engine.state.Keys;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;

/** Saves the slots on the timelines as a table, and loads them again. A row holds a key, a position and its state. */
final class SavedSlots {
    private static final String TABLE = "slots";

    private final Slots slots;
    private final Keys keys;

    SavedSlots(Slots slots, Keys keys) {
        this.slots = slots;
        this.keys = keys;
    }

    /** Passes on the numbers below {@code limit} that are wanted, a batch's worth at a time. */
    static void inBatches(int limit, IntPredicate wanted, Consumer<int[]> action) {
        int[] numbers = new int[Math.min(limit, Batch.PREFERRED_ROWS)];
        int count = 0;
        for (int number = 0; number < limit; number++) {
            if (wanted.test(number)) {
                numbers[count++] = number;
            }
            if (count == numbers.length || (count > 0 && number == limit - 1)) {
                action.accept(Arrays.copyOf(numbers, count));
                count = 0;
            }
        }
    }

    static LongColumn column(int[] numbers, IntToLongFunction value) {
        long[] values = new long[numbers.length];
        for (int row = 0; row < values.length; row++) {
            values[row] = value.applyAsLong(numbers[row]);
        }
        return new LongColumn(values.length, values, null);
    }

    void save(StateWriter writer) {
        Schema schema = schema();
        inBatches(
                slots.capacity(),
                slots.timelines::holds,
                some -> writer.write(TABLE, rows(schema, some), keys.leading()));
    }

    /** Loads the slots, and passes each on. */
    void load(SavedState state, IntConsumer loaded) {
        for (Batch rows : state.rows(TABLE)) {
            int[] numbers = slots.addKeys(keys.leadingIn(rows), rows.size());
            Iterator<Column> columns = Arrays.asList(rows.columns()).listIterator(keys.size());
            long[] positions = next(columns);
            long[] arrivals = next(columns);
            int[] opened = new int[rows.size()];
            for (int row = 0; row < opened.length; row++) {
                opened[row] = slots.open(numbers[row], positions[row], arrivals[row]);
            }
            if (slots.tracksTimes()) {
                long[] earliest = next(columns);
                long[] latest = next(columns);
                for (int row = 0; row < opened.length; row++) {
                    slots.widen(opened[row], earliest[row], latest[row]);
                }
            }
            slots.accumulators.load(columns, opened);
            Arrays.stream(opened).forEach(loaded);
        }
    }

    private Schema schema() {
        List<Field> fields = new ArrayList<>(keys.fields());
        fields.add(new Field("$position", Type.LONG));
        fields.add(new Field("$arrival", Type.LONG));
        if (slots.tracksTimes()) {
            fields.add(new Field("$earliest", Type.TIMESTAMP));
            fields.add(new Field("$latest", Type.TIMESTAMP));
        }
        fields.addAll(slots.accumulators.stateFields());
        return new Schema(fields, null);
    }

    private Batch rows(Schema schema, int[] some) {
        List<Column> columns = new ArrayList<>(slots.keyColumns(some));
        columns.add(column(some, slots.timelines::position));
        columns.add(column(some, slots::arrival));
        if (slots.tracksTimes()) {
            columns.add(column(some, slots::earliest));
            columns.add(column(some, slots::latest));
        }
        columns.addAll(slots.accumulators.save(some));
        return Batch.of(schema, some.length, columns.toArray(new Column[0]));
    }

    private static long[] next(Iterator<Column> columns) {
        return ((LongColumn) columns.next()).values();
    }
}
