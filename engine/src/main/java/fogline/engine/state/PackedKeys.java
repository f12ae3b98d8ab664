package fogline.engine.state;

import fogline.api.data.BytesColumn;
import fogline.engine.format.Words;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A list of keys, each packed into two longs so that comparing it costs one cache line.
 *
 * <p>A key of up to 15 bytes lies in them whole, with its length in the last byte. A longer one leaves its hash in the
 * first, and in the second its row in a column of bytes. A third long follows where keys have an extra part.
 */
final class PackedKeys {
    private static final int MOST_INLINE = 15;
    private static final int LENGTH_SHIFT = 56;
    private static final long NULL = 16L << LENGTH_SHIFT;
    private static final long OUT_OF_LINE = Long.MIN_VALUE;
    // Differs from run to run, so that no input can be made of keys that all collide. No result depends on it.
    private static final long SEED = mix(0, System.nanoTime());

    private final int stride;
    private long[] words;
    private BytesColumn longKeys;
    private int size;

    /** An empty list, to be added to. */
    PackedKeys(boolean hasExtra, int capacity) {
        stride = hasExtra ? 3 : 2;
        words = new long[stride * capacity];
        longKeys = new BytesColumn(0, new byte[0], new int[1], null);
    }

    /** The keys of a batch, to be looked for. */
    PackedKeys(BytesColumn keys, long @Nullable [] extras, int rows) {
        stride = extras == null ? 2 : 3;
        words = new long[stride * rows];
        longKeys = keys;
        size = rows;
        for (int row = 0; row < rows; row++) {
            pack(keys, row);
        }
        for (int row = 0; extras != null && row < rows; row++) {
            words[stride * row + 2] = extras[row];
        }
    }

    int size() {
        return size;
    }

    boolean hasExtra() {
        return stride == 3;
    }

    long extra(int key) {
        return words[stride * key + 2];
    }

    int hash(int key) {
        int at = stride * key;
        long hash = mix(mix(SEED, words[at]), Math.max(0, words[at + 1]));
        return (int) (mix(hash, hasExtra() ? words[at + 2] : 0) >>> 32);
    }

    boolean matches(int key, PackedKeys others, int other) {
        int at = stride * key;
        int otherAt = stride * other;
        if (words[at] != others.words[otherAt] || (hasExtra() && words[at + 2] != others.words[otherAt + 2])) {
            return false;
        }
        long second = words[at + 1];
        long otherSecond = others.words[otherAt + 1];
        return (second & otherSecond) < 0
                ? sameBytes(longKeys, (int) second, others.longKeys, (int) otherSecond)
                : second == otherSecond;
    }

    void add(PackedKeys others, int other) {
        int at = stride * size;
        if (at == words.length) {
            words = Arrays.copyOf(words, Math.multiplyExact(stride, size + Math.max(8, size >> 1)));
        }
        for (int word = 0; word < stride; word++) {
            words[at + word] = others.words[stride * other + word];
        }
        if (words[at + 1] < 0) {
            words[at + 1] = OUT_OF_LINE | addLongKey(others.longKeys, (int) words[at + 1]);
        }
        size++;
    }

    /** The bytes of the first {@code count} of these keys. */
    BytesColumn unpack(int[] keys, int count) {
        BytesColumn.Builder unpacked = new BytesColumn.Builder(count);
        byte[] inline = new byte[2 * Long.BYTES];
        ByteBuffer view = ByteBuffer.wrap(inline).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < count; i++) {
            long second = words[stride * keys[i] + 1];
            if (second < 0) {
                unpacked.addFrom(longKeys, (int) second);
            } else if (second == NULL) {
                unpacked.addNull();
            } else {
                view.putLong(0, words[stride * keys[i]]).putLong(Long.BYTES, second);
                unpacked.add(inline, 0, inline[MOST_INLINE]);
            }
        }
        return unpacked.build();
    }

    private void pack(BytesColumn keys, int row) {
        byte[] bytes = keys.bytes();
        int from = keys.start(row);
        int to = keys.end(row);
        int at = stride * row;
        if (keys.isNull(row)) {
            words[at + 1] = NULL;
        } else if (to - from <= MOST_INLINE) {
            words[at] = word(bytes, from, to);
            words[at + 1] = word(bytes, from + Long.BYTES, to) | ((long) (to - from) << LENGTH_SHIFT);
        } else {
            words[at] = hashBytes(bytes, from, to);
            words[at + 1] = OUT_OF_LINE | row;
        }
    }

    private int addLongKey(BytesColumn source, int row) {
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
        return added;
    }

    /** The bytes from {@code from} up to {@code to}, or the first eight of them; zero if there are none. */
    private static long word(byte[] bytes, int from, int to) {
        int length = to - from;
        if (length <= 0) {
            return 0;
        }
        long word = from <= bytes.length - Long.BYTES
                ? Words.at(bytes, from)
                : Words.at(Arrays.copyOfRange(bytes, from, from + Long.BYTES), 0);
        return length >= Long.BYTES ? word : word & ((1L << (Byte.SIZE * length)) - 1);
    }

    /** Folds a word into a hash, whose upper half is the well-mixed one. */
    private static long mix(long hash, long word) {
        long mixed = hash ^ word;
        return (mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L;
    }

    private static long hashBytes(byte[] bytes, int from, int to) {
        long hash = mix(SEED, to - from);
        for (int at = from; at < to; at += Long.BYTES) {
            hash = mix(hash, word(bytes, at, to));
        }
        return hash;
    }

    private static boolean sameBytes(BytesColumn one, int row, BytesColumn other, int otherRow) {
        return Arrays.equals(
                one.bytes(), one.start(row), one.end(row), other.bytes(), other.start(otherRow), other.end(otherRow));
    }
}
