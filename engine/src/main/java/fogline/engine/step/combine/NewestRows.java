package fogline.engine.step.combine;

import fogline.api.data.Column;
import fogline.api.data.Type;
import fogline.engine.state.KeyTable;
import java.util.Arrays;
import java.util.List;

/** For each key of a join, the number of its newest row on each side. One search for a row's key serves both. */
final class NewestRows {
    static final int LEFT = 0;
    static final int RIGHT = 1;

    /** So many keys without rows are not yet worth a sweep. */
    private static final int SPARE_KEYS = 1 << 14;

    private final KeyTable table;
    private long[] numbers = {};

    NewestRows(List<Type> types) {
        table = KeyTable.of(types);
    }

    /** The id of each row's key; {@link KeyTable#ABSENT} where it holds a NULL, which matches nothing. */
    int[] ids(Column[] keys, int count) {
        int[] ids = table.add(keys, count);
        int known = numbers.length;
        if (2 * table.size() > known) {
            numbers = Arrays.copyOf(numbers, Math.multiplyExact(3, table.size()));
            Arrays.fill(numbers, known, numbers.length, RecentRows.NONE);
        }
        for (Column column : keys) {
            boolean[] nulls = column.nulls();
            for (int row = 0; nulls != null && row < count; row++) {
                ids[row] = nulls[row] ? KeyTable.ABSENT : ids[row];
            }
        }
        return ids;
    }

    long get(int id, int side) {
        return id == KeyTable.ABSENT ? RecentRows.NONE : numbers[2 * id + side];
    }

    void set(int id, int side, long number) {
        if (id != KeyTable.ABSENT) {
            numbers[2 * id + side] = number;
        }
    }

    /** Forgets the keys whose rows have all been dropped, once they are the greater part. That changes the ids. */
    void sweep(RecentRows left, RecentRows right) {
        if (table.size() <= 2L * (left.size() + right.size()) + SPARE_KEYS) {
            return;
        }
        int[] kept = new int[left.size() + right.size()];
        int count = 0;
        for (int id = 0; id < table.size(); id++) {
            if (get(id, LEFT) >= left.oldest() || get(id, RIGHT) >= right.oldest()) {
                System.arraycopy(numbers, 2 * id, numbers, 2 * count, 2);
                kept[count++] = id;
            }
        }
        table.retain(kept, count);
        numbers = Arrays.copyOf(numbers, 2 * count);
    }
}
