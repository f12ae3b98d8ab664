package fogline.engine.value;

/** Writes the decimal digits of numbers that are not negative. */
final class Digits {
    /** Every power of ten that a long holds, by exponent. */
    static final long[] POWERS_OF_TEN = new long[19];

    private static final int WORD = Long.BYTES;
    private static final int WORD_LIMIT = 100_000_000;

    static {
        POWERS_OF_TEN[0] = 1;
        for (int exponent = 1; exponent < POWERS_OF_TEN.length; exponent++) {
            POWERS_OF_TEN[exponent] = 10 * POWERS_OF_TEN[exponent - 1];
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
        if (width > WORD) {
            write(value / WORD_LIMIT, width - WORD, sink);
        }
        int last = Math.min(width, WORD);
        Words.put(sink.ensure(WORD), sink.size(), eightDigits(value % WORD_LIMIT) >>> (Byte.SIZE * (WORD - last)));
        sink.resize(sink.size() + last);
    }

    /** Splits the number into halves, then quarters, then digits, each in its own lane of one word. */
    private static long eightDigits(long value) {
        long halves = (value / 10_000) | ((value % 10_000) << 32);
        // Within these ranges, the multiplications and shifts divide each lane by 100, and then by 10.
        long hundreds = ((halves * 10_486) >>> 20) & 0x7F_0000_007FL;
        long quarters = hundreds | ((halves - 100 * hundreds) << 16);
        long tens = ((quarters * 103) >>> 10) & 0x000F_000F_000F_000FL;
        return (tens | ((quarters - 10 * tens) << 8)) + '0' * Words.EACH;
    }
}
