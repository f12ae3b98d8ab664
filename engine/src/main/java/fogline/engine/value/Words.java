package fogline.engine.value;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Looks at eight bytes at a time. The first byte is the lowest of a word. */
public final class Words {
    /** Times a byte, this gives a word that is full of it. */
    public static final long EACH = 0x0101_0101_0101_0101L;

    public static final long HIGH_BITS = 0x8080_8080_8080_8080L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    public static long at(byte[] bytes, int position) {
        return (long) LONGS.get(bytes, position);
    }

    public static void put(byte[] bytes, int position, long word) {
        LONGS.set(bytes, position, word);
    }

    /** The index of the first byte with a bit set, or 8 if there is none. */
    public static int firstSet(long word) {
        return Long.numberOfTrailingZeros(word) >>> 3;
    }
}
