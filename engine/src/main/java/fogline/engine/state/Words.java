package fogline.engine.state;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads, writes and mixes bytes eight at a time, the first of them lowest. */
final class Words {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    /** The bytes from {@code from} up to {@code to}, or the first eight of them; zero if there are none. */
    static long get(byte[] bytes, int from, int to) {
        int length = to - from;
        if (length <= 0) {
            return 0;
        }
        if (from > bytes.length - Long.BYTES) {
            return getSingly(bytes, from, to);
        }
        long word = (long) LONGS.get(bytes, from);
        return length >= Long.BYTES ? word : word & ((1L << (Byte.SIZE * length)) - 1);
    }

    static void put(byte[] bytes, int at, long word) {
        LONGS.set(bytes, at, word);
    }

    /** Folds a word into a hash, whose upper half is the well-mixed one. */
    static long mix(long hash, long word) {
        long mixed = hash ^ word;
        return (mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L;
    }

    private static long getSingly(byte[] bytes, int from, int to) {
        long word = 0;
        for (int at = to - 1; at >= from; at--) {
            word = (word << Byte.SIZE) | (bytes[at] & 0xFF);
        }
        return word;
    }
}
