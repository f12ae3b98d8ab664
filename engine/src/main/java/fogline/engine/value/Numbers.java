package fogline.engine.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import tools.jackson.core.io.NumberInput;
import tools.jackson.core.io.NumberOutput;

/**
 * Numbers to and from decimal text.
 *
 * <p>A number is an optional sign, digits with an optional point, and an optional exponent. Spaces around it are
 * ignored. NaN and the infinities are not numbers.
 */
public final class Numbers {
    /** The most characters in a number. Exact arithmetic on more would take quadratic time. */
    public static final int LONGEST = 1000;

    /** A long holds any number of this many digits. */
    private static final int LONG_DIGITS = 18;

    private static final int SHORT_DECIMALS = 6;
    private static final long SHORT_SCALE = 1_000_000;
    private static final double SHORT_LIMIT = 1e9;
    private static final double SMALLEST_PLAIN = 1e-4;
    private static final double LARGEST_PLAIN = 1e16;

    /** Outside these bounds the library writes an exponent, in Java's style. */
    private static final double LIBRARY_PLAIN_FROM = 1e-3;

    private static final double LIBRARY_PLAIN_BELOW = 1e7;

    private Numbers() {}

    /**
     * Reads a whole number exactly. It may be written as {@code 12.0} or {@code 1e3}.
     *
     * @throws BadValue if it is no number, has a fraction or does not fit
     */
    public static long parseLong(byte[] text, int from, int to) {
        boolean negative = from < to && text[from] == '-';
        int first = negative ? from + 1 : from;
        long value = Digits.read(text, first, to);
        if (value < 0) {
            return parseAnyLong(text, from, to);
        }
        return negative ? -value : value;
    }

    /**
     * Reads the double that is nearest to the text.
     *
     * @throws BadValue if it is no number or too large
     */
    public static double parseDouble(byte[] text, int from, int to) {
        boolean negative = from < to && text[from] == '-';
        double value = Digits.readDecimal(text, negative ? from + 1 : from, to);
        if (value < 0) {
            return parseAnyDouble(text, from, to);
        }
        return negative ? -value : value;
    }

    /**
     * Reads a number with all its digits.
     *
     * @throws BadValue if it is no number
     */
    public static BigDecimal parseDecimal(byte[] text, int from, int to) {
        try {
            return new BigDecimal(checked(text, from, to));
        } catch (NumberFormatException e) {
            throw BadValue.of(text, from, to, "is not a number");
        }
    }

    public static void write(long value, ByteSink sink) {
        if (value >= 0) {
            Digits.write(value, sink);
        } else if (value == Long.MIN_VALUE) {
            sink.put(Long.toString(value));
        } else {
            sink.put('-');
            Digits.write(-value, sink);
        }
    }

    /** Writes the fewest digits that read back as this double: {@code 20.0}, {@code 0.25}, {@code 1.5e-07}. */
    public static void write(double value, ByteSink sink) {
        double size = Math.abs(value);
        long scaled = (long) (size * SHORT_SCALE + 0.5);
        boolean plain = size < LARGEST_PLAIN && (size >= SMALLEST_PLAIN || size == 0);
        if (plain && size < SHORT_LIMIT && scaled / (double) SHORT_SCALE == size) {
            if (Double.doubleToRawLongBits(value) < 0) {
                sink.put('-');
            }
            writeShort(scaled, sink);
        } else if (size >= LIBRARY_PLAIN_FROM && size < LIBRARY_PLAIN_BELOW) {
            byte[] bytes = sink.ensure(NumberOutput.MAX_DOUBLE_BYTES);
            sink.resize(NumberOutput.outputDouble(value, bytes, sink.size()));
        } else {
            writeAny(value, plain, sink);
        }
    }

    private static void writeShort(long scaled, ByteSink sink) {
        Digits.write(scaled / SHORT_SCALE, sink);
        sink.put('.');
        int fraction = (int) (scaled % SHORT_SCALE);
        int width = SHORT_DECIMALS;
        while (width > 1 && fraction % 10 == 0) {
            fraction /= 10;
            width--;
        }
        Digits.write(fraction, width, sink);
    }

    /** The JDK's own digits are not always the fewest before Java 19. */
    private static void writeAny(double value, boolean plain, ByteSink sink) {
        String text = NumberOutput.toString(value, true);
        int mark = text.indexOf('E');
        if (mark < 0) {
            sink.put(text);
        } else if (plain) {
            BigDecimal decimal = new BigDecimal(text).stripTrailingZeros();
            sink.put(decimal.setScale(Math.max(1, decimal.scale())).toPlainString());
        } else {
            int exponent = Integer.parseInt(text, mark + 1, text.length(), 10);
            sink.put(text.substring(0, text.startsWith(".0", mark - 2) ? mark - 2 : mark));
            sink.put(exponent < 0 ? "e-" : "e+");
            Digits.write(Math.abs(exponent), Math.abs(exponent) < 100 ? 2 : 3, sink);
        }
    }

    private static long parseAnyLong(byte[] text, int from, int to) {
        BigDecimal value = parseDecimal(text, from, to);
        try {
            return value.longValueExact();
        } catch (ArithmeticException e) {
            boolean large = (long) value.precision() - value.scale() > LONG_DIGITS;
            throw BadValue.of(text, from, to, large ? "does not fit a long" : "is not a whole number");
        }
    }

    private static double parseAnyDouble(byte[] text, int from, int to) {
        try {
            double value = NumberInput.parseDouble(checked(text, from, to), true);
            if (Double.isInfinite(value)) {
                throw BadValue.of(text, from, to, "is too large for a double");
            }
            return value;
        } catch (NumberFormatException e) {
            throw BadValue.of(text, from, to, "is not a number");
        }
    }

    /** Keeps out what Java's parsers take besides decimals, such as {@code 0x1p3}, {@code 5f} and {@code NaN}. */
    private static String checked(byte[] text, int from, int to) {
        for (int at = from; at < to; at++) {
            if (!Digits.isDigit(text[at]) && ".-+eE \t\r\n".indexOf(text[at]) < 0) {
                throw BadValue.of(text, from, to, "is not a number");
            }
        }
        if (to - from > LONGEST) {
            throw BadValue.of(text, from, to, "is longer than the " + LONGEST + " characters that a number may have");
        }
        return new String(text, from, to - from, UTF_8).strip();
    }
}
