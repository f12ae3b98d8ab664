package fogline.engine.state;

import fogline.api.data.BytesColumn;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * A list of keys, packed as in {@link WantedKeys}, with a third long where they have an extra part.
 *
 * <p>A key that does not fit has its row in {@code longKeys} in the lower half of its second long. The longs lie in
 * pages, so that growing never holds a large table twice.
 */
final class StoredKeys {
    private static final int PAGE_BITS = 12;
    private static final int PAGE_KEYS = 1 << PAGE_BITS;

    private final int stride;
    private long[][] pages;
    private BytesColumn longKeys = new BytesColumn(0, new byte[0], new int[1], null);
    private int size;

    StoredKeys(boolean hasExtra) {
        stride = hasExtra ? 3 : 2;
        pages = new long[][] {new long[stride]};
    }

    int size() {
        return size;
    }

    boolean hasExtra() {
        return stride == 3;
    }

    /** Zero where keys have no extra part. */
    long extra(int id) {
        return hasExtra() ? word(id, 2) : 0;
    }

    int hash(int id) {
        long second = word(id, 1);
        return WantedKeys.hash(word(id, 0), second < 0 ? WantedKeys.OUT_OF_LINE : second, extra(id));
    }

    /** Zero if the keys are equal and lie inline. It does not branch on them, so many calls can be under way at once. */
    long inlineDifference(int id, WantedKeys wanted, int row) {
        long[] page = pages[id >>> PAGE_BITS];
        int at = start(id);
        long second = wanted.seconds[row];
        return (page[at] ^ wanted.firsts[row])
                | (page[at + 1] ^ second)
                | (second & WantedKeys.OUT_OF_LINE)
                | (extra(id) ^ wanted.extra(row));
    }

    boolean matches(int id, WantedKeys wanted, int row) {
        long second = word(id, 1);
        if (second >= 0) {
            return inlineDifference(id, wanted, row) == 0;
        }
        BytesColumn other = wanted.encoded;
        int own = (int) second;
        return extra(id) == wanted.extra(row)
                && Arrays.equals(
                        longKeys.bytes(),
                        longKeys.start(own),
                        longKeys.end(own),
                        other.bytes(),
                        other.start(row),
                        other.end(row));
    }

    void add(WantedKeys wanted, int row) {
        long second = wanted.seconds[row];
        add(wanted.firsts[row], second < 0 ? addLongKey(wanted.encoded, row) : second, wanted.extra(row));
    }

    /** A new list of the first {@code count} of these keys. */
    StoredKeys take(int[] ids, int count) {
        StoredKeys taken = new StoredKeys(hasExtra());
        for (int i = 0; i < count; i++) {
            long second = word(ids[i], 1);
            taken.add(word(ids[i], 0), second < 0 ? taken.addLongKey(longKeys, (int) second) : second, extra(ids[i]));
        }
        return taken;
    }

    /** The bytes of the first {@code count} of these keys. */
    BytesColumn unpack(int[] ids, int count) {
        BytesColumn.Builder unpacked = new BytesColumn.Builder(count);
        byte[] inline = new byte[2 * Long.BYTES];
        ByteBuffer view = ByteBuffer.wrap(inline).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < count; i++) {
            long second = word(ids[i], 1);
            if (second < 0) {
                unpacked.addFrom(longKeys, (int) second);
            } else if (second == WantedKeys.NULL) {
                unpacked.addNull();
            } else {
                view.putLong(0, word(ids[i], 0)).putLong(Long.BYTES, second);
                unpacked.add(inline, 0, (int) (second >>> WantedKeys.LENGTH_SHIFT));
            }
        }
        return unpacked.build();
    }

    private long word(int id, int index) {
        return pages[id >>> PAGE_BITS][start(id) + index];
    }

    private int start(int id) {
        return stride * (id & (PAGE_KEYS - 1));
    }

    private void add(long first, long second, long extra) {
        int last = size >>> PAGE_BITS;
        int at = start(size++);
        if (last == pages.length) {
            pages = Arrays.copyOf(pages, last + 1);
            pages[last] = new long[stride * PAGE_KEYS];
        } else if (at == pages[last].length) {
            pages[last] = Arrays.copyOf(pages[last], 2 * at);
        }
        pages[last][at] = first;
        pages[last][at + 1] = second;
        if (hasExtra()) {
            pages[last][at + 2] = extra;
        }
    }

    /** Keeps a key's bytes, and gives the second long that leads to them. */
    private long addLongKey(BytesColumn source, int row) {
        int added = longKeys.size();
        byte[] bytes = longKeys.bytes();
        int[] offsets = longKeys.offsets();
        int length = source.end(row) - source.start(row);
        int end = Math.addExact(offsets[added], length);
        if (end > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.addExact(end, end >> 1));
        }
        if (added + 1 == offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * offsets.length);
        }
        System.arraycopy(source.bytes(), source.start(row), bytes, offsets[added], length);
        offsets[added + 1] = end;
        longKeys = new BytesColumn(added + 1, bytes, offsets, null);
        return WantedKeys.OUT_OF_LINE | added;
    }
}
