package fogline.engine.step.keyed;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Field;
import fogline.api.data.LongColumn;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.engine.state.KeyTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A fixed number of longs for each key, which can be saved, restored and forgotten.
 *
 * <p>A key may be divided into buckets of time, each with longs of its own.
 */
final class KeyedLongs {
    /** What a new key's longs hold. No record has this time. */
    static final long NONE = Long.MAX_VALUE;

    private final KeyTable table;
    private final int keyColumns;
    private final boolean bucketed;
    private final int width;
    private final Schema saved;
    private long[] values = new long[0];
    private long rowsUntilSweep;

    private KeyedLongs(List<Type> types, boolean bucketed, int width) {
        this.table = bucketed ? KeyTable.withExtra(types) : KeyTable.of(types);
        this.keyColumns = types.size();
        this.bucketed = bucketed;
        this.width = width;
        List<Field> fields = new ArrayList<>();
        types.forEach(type -> fields.add(new Field("key" + fields.size(), type)));
        IntStream.range(0, width).forEach(slot -> fields.add(new Field("value" + slot, Type.LONG)));
        if (bucketed) {
            fields.add(new Field("bucket", Type.LONG));
        }
        this.saved = new Schema(fields, null);
    }

    static KeyedLongs of(List<Type> types, int width) {
        return new KeyedLongs(types, false, width);
    }

    static KeyedLongs inBuckets(List<Type> types, int width) {
        return new KeyedLongs(types, true, width);
    }

    /** The bucket of each row's time, for buckets of this length, plus {@code shift}. */
    static long[] buckets(Batch batch, long nanos, int shift) {
        long[] times = batch.times();
        long[] buckets = new long[batch.size()];
        for (int row = 0; row < buckets.length; row++) {
            buckets[row] = Math.floorDiv(times[row], nanos) + shift;
        }
        return buckets;
    }

    /** The keys, to be read. They are added through {@link #add}. */
    KeyTable keys() {
        return table;
    }

    int[] add(Column[] keys, long @Nullable [] buckets, int rows) {
        int[] ids = table.add(keys, buckets, rows);
        int needed = Math.multiplyExact(width, table.size());
        int old = values.length;
        if (needed > old) {
            values = Arrays.copyOf(values, Math.addExact(needed, needed / 2));
            Arrays.fill(values, old, values.length, NONE);
        }
        rowsUntilSweep -= rows;
        return ids;
    }

    /** One of a key's longs; {@link #NONE} for {@link KeyTable#ABSENT}. */
    long get(int id, int slot) {
        return id == KeyTable.ABSENT ? NONE : values[width * id + slot];
    }

    void set(int id, int slot, long value) {
        values[width * id + slot] = value;
    }

    /**
     * Forgets the keys that are not needed, though seldom enough to cost each row a constant time.
     *
     * @return whether ids have changed
     */
    boolean sweep(IntPredicate needed) {
        if (rowsUntilSweep > 0) {
            return false;
        }
        int[] kept = idsOf(needed);
        rowsUntilSweep = kept.length;
        if (2 * kept.length >= table.size()) {
            return false;
        }
        table.retain(kept, kept.length);
        long[] old = values;
        values = new long[width * kept.length];
        for (int id = 0; id < kept.length; id++) {
            System.arraycopy(old, width * kept[id], values, width * id, width);
        }
        return true;
    }

    void save(StateWriter writer, String name, int[] keyPositions, IntPredicate needed) {
        int[] all = idsOf(needed);
        for (int from = 0; from < all.length; from += Batch.PREFERRED_ROWS) {
            int[] ids = Arrays.copyOfRange(all, from, Math.min(all.length, from + Batch.PREFERRED_ROWS));
            Column[] columns = Arrays.copyOf(table.columns(ids, ids.length), saved.size());
            for (int slot = 0; keyColumns + slot < columns.length; slot++) {
                long[] longs = new long[ids.length];
                for (int i = 0; i < ids.length; i++) {
                    longs[i] = slot < width ? get(ids[i], slot) : table.extra(ids[i]);
                }
                columns[keyColumns + slot] = new LongColumn(ids.length, longs, null);
            }
            writer.write(name, Batch.of(saved, ids.length, columns), keyPositions);
        }
    }

    void restore(SavedState state, String name) {
        for (Batch batch : state.rows(name)) {
            long[] buckets = bucketed ? longs(batch, width) : null;
            int[] ids = add(Arrays.copyOf(batch.columns(), keyColumns), buckets, batch.size());
            for (int slot = 0; slot < width; slot++) {
                long[] longs = longs(batch, slot);
                for (int row = 0; row < ids.length; row++) {
                    set(ids[row], slot, longs[row]);
                }
            }
        }
    }

    private long[] longs(Batch batch, int slot) {
        return ((LongColumn) batch.column(keyColumns + slot)).values();
    }

    private int[] idsOf(IntPredicate needed) {
        return IntStream.range(0, table.size()).filter(needed).toArray();
    }
}
