package fogline.engine.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.io.DeclaredField;
import fogline.engine.value.BadValue;
import fogline.engine.value.Numbers;
import fogline.engine.value.Timestamps;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.format.DateTimeFormatter;

/** Reads a timestamp as its field declares: by a pattern, as a number of some unit, or as ISO 8601. */
final class TimestampReader {
    private static final String OUT_OF_RANGE = "is outside the years 1677 to 2262. Is the field's unit right?";

    /** No timestamp has more digits than this on either side of its point. */
    private static final int MOST_DIGITS = 19;

    private TimestampReader() {}

    static long read(DeclaredField field, byte[] text, int from, int to) {
        DateTimeFormatter pattern = field.pattern();
        if (pattern != null) {
            return Timestamps.parse(new String(text, from, to - from, UTF_8), pattern, field.zone());
        } else if (!isNumber(text, from, to)) {
            return readIso(field, text, from, to);
        } else if (field.nanosPerUnit() == 0) {
            throw BadValue.of(text, from, to, "is a number, so the field needs a unit: s, ms, us or ns");
        }
        try {
            return isWhole(text, from, to)
                    ? Math.multiplyExact(Numbers.parseLong(text, from, to), field.nanosPerUnit())
                    : nanos(Numbers.parseDecimal(text, from, to), field.nanosPerUnit());
        } catch (ArithmeticException e) {
            throw BadValue.of(text, from, to, OUT_OF_RANGE);
        }
    }

    private static long readIso(DeclaredField field, byte[] text, int from, int to) {
        try {
            return Timestamps.parseIso(text, from, to, field.zone());
        } catch (BadValue e) {
            throw new BadValue(e.reason() + ". If it is written another way, give the field a pattern");
        }
    }

    /** Sizes are compared first, since rounding a number such as 1e-999999999 would take very long. */
    private static long nanos(BigDecimal count, long nanosPerUnit) {
        BigDecimal nanos = count.multiply(BigDecimal.valueOf(nanosPerUnit));
        long digits = (long) nanos.precision() - nanos.scale();
        if (Math.abs(digits) > MOST_DIGITS) {
            return digits < 0 ? 0 : nanos.longValueExact();
        }
        return nanos.setScale(0, RoundingMode.HALF_EVEN).longValueExact();
    }

    /** A date has a minus sign after a digit, or two points, and a number never does. */
    private static boolean isNumber(byte[] text, int from, int to) {
        int points = 0;
        for (int at = from; at < to; at++) {
            points += text[at] == '.' ? 1 : 0;
            boolean signAllowed = at == from || text[at - 1] == 'e' || text[at - 1] == 'E';
            if (!isDigit(text[at]) && (signAllowed ? "+-." : ".eE").indexOf(text[at]) < 0) {
                return false;
            }
        }
        return points < 2;
    }

    private static boolean isWhole(byte[] text, int from, int to) {
        int at = from;
        while (at < to && isDigit(text[at])) {
            at++;
        }
        return at == to;
    }

    private static boolean isDigit(byte value) {
        return value >= '0' && value <= '9';
    }
}
