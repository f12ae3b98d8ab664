package fogline.engine.value;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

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

    /** As {@link #at}, with zeros for what lies past the end of the array. */
    public static long upToEnd(byte[] bytes, int position) {
        return position <= bytes.length - Long.BYTES
                ? at(bytes, position)
                : at(Arrays.copyOfRange(bytes, position, position + Long.BYTES), 0);
    }

    public static void put(byte[] bytes, int position, long word) {
        LONGS.set(bytes, position, word);
    }

    /** The high bit of each byte that has this value, which is ASCII. */
    public static long equalTo(char value, long word) {
        long differences = word ^ (value * EACH);
        return ~(((differences & ~HIGH_BITS) + ~HIGH_BITS) | differences) & HIGH_BITS;
    }

    /** The high bit of each byte below this ASCII value, and perhaps of some that follow such a byte. */
    public static long below(int value, long word) {
        return (word - value * EACH) & ~word & HIGH_BITS;
    }

    /** The index of the first byte with a bit set, or 8 if there is none. */
    public static int firstSet(long word) {
        return Long.numberOfTrailingZeros(word) >>> 3;
    }
}
