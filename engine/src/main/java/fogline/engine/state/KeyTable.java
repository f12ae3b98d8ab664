package fogline.engine.state;

import fogline.api.data.Column;
import fogline.api.data.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Numbers keys 0, 1, 2 and so on, in order of first arrival, so that a step can keep its state in plain arrays.
 *
 * <p>A key is a row of zero or more columns of any type, and perhaps an extra long, such as the start of a window. NULL
 * equals NULL, -0.0 equals 0.0, and JSON is compared as text.
 */
public final class KeyTable {
    /** The id of a key that is not in the table. */
    public static final int ABSENT = -1;

    private static final int FIRST_SLOTS = 16;

    private final KeyCodec codec;
    private StoredKeys keys;
    // Open addressing, at most half full. A slot holds the id plus one, and in its spare upper bits those of the hash.
    private int[] slots = new int[FIRST_SLOTS];

    private KeyTable(List<Type> types, boolean hasExtra) {
        codec = new KeyCodec(types);
        keys = new StoredKeys(hasExtra);
    }

    public static KeyTable of(List<Type> types) {
        return new KeyTable(types, false);
    }

    /** A table whose keys have an extra long, which every call to {@code add} and {@code find} must pass. */
    public static KeyTable withExtra(List<Type> types) {
        return new KeyTable(types, true);
    }

    /** How many keys it holds, which is the id that the next new one gets. */
    public int size() {
        return keys.size();
    }

    /** The id of each of the first {@code rows} rows. Keys that are new are added. */
    public int[] add(Column[] columns, int rows) {
        return add(columns, null, rows);
    }

    public int[] add(Column[] columns, long @Nullable [] extras, int rows) {
        return ids(columns, extras, rows, true);
    }

    /** The id of each of the first {@code rows} rows, or {@link #ABSENT}. */
    public int[] find(Column[] columns, int rows) {
        return find(columns, null, rows);
    }

    public int[] find(Column[] columns, long @Nullable [] extras, int rows) {
        return ids(columns, extras, rows, false);
    }

    /** The keys of the first {@code count} of these ids, as new columns. */
    public Column[] columns(int[] ids, int count) {
        return codec.decode(keys.unpack(ids, count));
    }

    /** The keys of the ids from {@code from} up to {@code to}, as new columns. */
    public Column[] columns(int from, int to) {
        int[] ids = new int[to - from];
        for (int i = 0; i < ids.length; i++) {
            ids[i] = from + i;
        }
        return columns(ids, ids.length);
    }

    public long extra(int id) {
        return keys.extra(id);
    }

    /**
     * Forgets every key but the first {@code count} of these, and frees their memory. The key that had the id
     * {@code ids[i]} then has the id {@code i}. It takes time in proportion to {@code count}.
     */
    public void retain(int[] ids, int count) {
        keys = keys.take(ids, count);
        rehash(Math.max(FIRST_SLOTS, 4 * Integer.highestOneBit(count)));
    }

    // Short loops in turn, not one long one: the processor then waits for many rows' cache misses at once.
    private int[] ids(Column[] columns, long @Nullable [] extras, int rows, boolean adding) {
        if (keys.hasExtra() == (extras == null)) {
            throw new IllegalArgumentException("pass extras to a table made withExtra, and to no other");
        }
        WantedKeys wanted = new WantedKeys(codec.encode(columns, rows), extras, rows);
        int[] ids = firstSlots(wanted.hashes);
        guess(wanted.hashes, ids);
        confirm(wanted, ids);
        for (int row = 0; row < rows; row++) {
            if (ids[row] == ABSENT) {
                ids[row] = search(wanted, row, adding);
            }
        }
        return ids;
    }

    private int[] firstSlots(int[] hashes) {
        int[] found = new int[hashes.length];
        for (int row = 0; row < found.length; row++) {
            found[row] = slots[hashes[row] & (slots.length - 1)];
        }
        return found;
    }

    /** Replaces each row's first slot by the id of the first key whose hash looks right. */
    private void guess(int[] hashes, int[] found) {
        int mask = slots.length - 1;
        for (int row = 0; row < found.length; row++) {
            int hash = hashes[row];
            int slot = found[row];
            for (int at = hash + 1; slot != 0 && ((slot ^ hash) & ~mask) != 0; at++) {
                slot = slots[at & mask];
            }
            found[row] = (slot & mask) - 1;
        }
    }

    /** Sets every bit, which gives {@link #ABSENT}, of the guesses that are not plainly right. */
    private void confirm(WantedKeys wanted, int[] ids) {
        for (int row = 0; row < ids.length; row++) {
            long difference = keys.inlineDifference(Math.max(0, ids[row]), wanted, row);
            ids[row] |= (int) ((difference | -difference) >> (Long.SIZE - 1));
        }
    }

    private int search(WantedKeys wanted, int row, boolean adding) {
        int hash = wanted.hashes[row];
        int mask = slots.length - 1;
        int at = hash & mask;
        for (; slots[at] != 0; at = (at + 1) & mask) {
            int id = (slots[at] & mask) - 1;
            if (((slots[at] ^ hash) & ~mask) == 0 && keys.matches(id, wanted, row)) {
                return id;
            }
        }
        if (!adding) {
            return ABSENT;
        }
        keys.add(wanted, row);
        slots[at] = (hash & ~mask) | keys.size();
        if (2 * keys.size() > slots.length) {
            rehash(Math.multiplyExact(2, slots.length));
        }
        return keys.size() - 1;
    }

    private void rehash(int length) {
        slots = new int[length];
        int mask = length - 1;
        for (int id = 0; id < keys.size(); id++) {
            int hash = keys.hash(id);
            int at = hash & mask;
            while (slots[at] != 0) {
                at = (at + 1) & mask;
            }
            slots[at] = (hash & ~mask) | (id + 1);
        }
    }
}
