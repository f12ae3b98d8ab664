package fogline.engine.value;

/** Writes the decimal digits of numbers that are not negative. */
final class Digits {
    /** Every power of ten that a long holds, by exponent. */
    static final long[] POWERS_OF_TEN = new long[19];

    private static final byte[] PAIRS = new byte[200];

    static {
        POWERS_OF_TEN[0] = 1;
        for (int exponent = 1; exponent < POWERS_OF_TEN.length; exponent++) {
            POWERS_OF_TEN[exponent] = 10 * POWERS_OF_TEN[exponent - 1];
        }
        for (int pair = 0; pair < 100; pair++) {
            PAIRS[2 * pair] = (byte) ('0' + pair / 10);
            PAIRS[2 * pair + 1] = (byte) ('0' + pair % 10);
        }
    }

    private Digits() {}

    static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }

    static void write(long value, ByteSink sink) {
        // 1233 / 4096 is just under log10(2), so this is the count of digits or one less.
        int estimate = ((Long.SIZE - Long.numberOfLeadingZeros(value | 1)) * 1233) >>> 12;
        write(value, (value | 1) >= POWERS_OF_TEN[estimate] ? estimate + 1 : estimate, sink);
    }

    /** Writes exactly {@code width} digits, with zeros in front. */
    static void write(long value, int width, ByteSink sink) {
        byte[] bytes = sink.ensure(width);
        int start = sink.size();
        int at = start + width;
        long rest = value;
        while (at - start >= 2) {
            long higher = rest / 100;
            int pair = 2 * (int) (rest - 100 * higher);
            bytes[--at] = PAIRS[pair + 1];
            bytes[--at] = PAIRS[pair];
            rest = higher;
        }
        if (at > start) {
            bytes[start] = (byte) ('0' + rest);
        }
        sink.resize(start + width);
    }
}
