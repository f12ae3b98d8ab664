package fogline.engine.value;

/** Reads and writes the decimal digits of numbers that are not negative, eight at a time. */
final class Digits {
    /** Every power of ten that a long holds, by exponent. */
    static final long[] POWERS_OF_TEN = new long[19];

    /** A double holds any whole number of this many digits. */
    private static final int DOUBLE_DIGITS = 15;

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

    /** The value of some digits; negative if they are anything else, or too many for a long. */
    static long read(byte[] text, int from, int to) {
        int count = to - from;
        if (count > WORD && count <= 2 * WORD) {
            long high = value(Words.at(text, from), count - WORD);
            long low = value(Words.at(text, to - WORD), WORD);
            return (high | low) < 0 ? -1 : high * WORD_LIMIT + low;
        }
        return fitsWord(text, from, to) ? value(Words.at(text, from), count) : readOneByOne(text, from, to);
    }

    /** The value of digits with perhaps a point among them; negative for anything else, or for too many to be exact. */
    static double readDecimal(byte[] text, int from, int to) {
        if (!fitsWord(text, from, to)) {
            return readLongerDecimal(text, from, to);
        }
        int count = to - from;
        long word = Words.at(text, from);
        int point = Words.firstSet(Words.below(1, word ^ ('.' * Words.EACH)));
        if (point >= count || count == 1) {
            return (double) value(word, count);
        }
        long before = (1L << (Byte.SIZE * point)) - 1;
        return scaled(value((word & before) | ((word >>> Byte.SIZE) & ~before), count - 1), count - 1 - point);
    }

    private static double readLongerDecimal(byte[] text, int from, int to) {
        int point = from;
        while (point < to && text[point] != '.') {
            point++;
        }
        int decimals = Math.max(0, to - point - 1);
        long whole = point - from + decimals > DOUBLE_DIGITS ? -1 : read(text, from, point);
        long fraction = decimals == 0 ? 0 : read(text, point + 1, to);
        return (whole | fraction) < 0 ? -1 : scaled(whole * POWERS_OF_TEN[decimals] + fraction, decimals);
    }

    /** Both sides are exact, and a division rounds correctly. */
    private static double scaled(long digits, int decimals) {
        return digits / (double) POWERS_OF_TEN[decimals];
    }

    private static boolean fitsWord(byte[] text, int from, int to) {
        return from < to && to - from <= WORD && from + WORD <= text.length;
    }

    /** The value of the first {@code count} bytes of a word, or -1. Neighbours are joined into pairs, fours and eight. */
    private static long value(long word, int count) {
        long digits = (word ^ ('0' * Words.EACH)) << (Byte.SIZE * (WORD - count));
        if (((digits | (digits + (0x7F - 9) * Words.EACH)) & Words.HIGH_BITS) != 0) {
            return -1;
        }
        long pairs = (10 * digits + (digits >>> 8)) & 0x00FF_00FF_00FF_00FFL;
        long fours = (100 * pairs + (pairs >>> 16)) & 0x0000_FFFF_0000_FFFFL;
        return (10_000 * fours + (fours >>> 32)) & 0xFFFF_FFFFL;
    }

    private static long readOneByOne(byte[] text, int from, int to) {
        long value = from < to && to - from < POWERS_OF_TEN.length ? 0 : -1;
        for (int at = from; at < to && value >= 0; at++) {
            value = isDigit(text[at]) ? 10 * value + text[at] - '0' : -1;
        }
        return value;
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
