package fogline.engine.state;

import fogline.api.data.BytesColumn;
import fogline.engine.value.Words;
import org.jspecify.annotations.Nullable;

/**
 * The keys of a batch, each packed into two longs so that comparing it is quick.
 *
 * <p>A key of up to 15 bytes lies in them whole, with its length in the last byte. A longer one leaves its hash in the
 * first, and the second is negative.
 */
final class WantedKeys {
    static final int LENGTH_SHIFT = 56;
    /** The second long of a NULL. */
    static final long NULL = 16L << LENGTH_SHIFT;
    /** The second long of a key that does not fit. */
    static final long OUT_OF_LINE = Long.MIN_VALUE;

    private static final int MOST_INLINE = 15;
    // Differs from run to run, so that no input can be made of keys that all collide. No result depends on it.
    private static final long SEED = mix(0, System.nanoTime());

    final BytesColumn encoded;
    final long[] firsts;
    final long[] seconds;
    final int[] hashes;
    private final long @Nullable [] extras;

    WantedKeys(BytesColumn encoded, long @Nullable [] extras, int rows) {
        this.encoded = encoded;
        this.extras = extras;
        firsts = new long[rows];
        seconds = new long[rows];
        hashes = new int[rows];
        for (int row = 0; row < rows; row++) {
            pack(row);
            hashes[row] = hash(firsts[row], seconds[row], extra(row));
        }
    }

    static int hash(long first, long second, long extra) {
        return (int) (mix(mix(mix(SEED, first), second), extra) >>> 32);
    }

    /** Zero where keys have no extra part. */
    long extra(int row) {
        return extras == null ? 0 : extras[row];
    }

    private void pack(int row) {
        byte[] bytes = encoded.bytes();
        int from = encoded.start(row);
        int to = encoded.end(row);
        if (encoded.isNull(row)) {
            seconds[row] = NULL;
        } else if (to - from <= MOST_INLINE) {
            firsts[row] = word(bytes, from, to);
            seconds[row] = word(bytes, from + Long.BYTES, to) | ((long) (to - from) << LENGTH_SHIFT);
        } else {
            firsts[row] = hashBytes(bytes, from, to);
            seconds[row] = OUT_OF_LINE;
        }
    }

    /** The bytes from {@code from} up to {@code to}, or the first eight of them; zero if there are none. */
    private static long word(byte[] bytes, int from, int to) {
        int length = to - from;
        if (length <= 0) {
            return 0;
        }
        long word = Words.upToEnd(bytes, from);
        return length >= Long.BYTES ? word : word & ((1L << (Byte.SIZE * length)) - 1);
    }

    private static long hashBytes(byte[] bytes, int from, int to) {
        long hash = mix(SEED, to - from);
        for (int at = from; at < to; at += Long.BYTES) {
            hash = mix(hash, word(bytes, at, to));
        }
        return hash;
    }

    /** Folds a word into a hash, whose upper half is the well-mixed one. */
    private static long mix(long hash, long word) {
        long mixed = hash ^ word;
        return (mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L;
    }
}
