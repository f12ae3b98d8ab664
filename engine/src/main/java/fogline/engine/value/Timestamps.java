package fogline.engine.value;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Arrays;
import java.util.Locale;

/**
 * Timestamps, as nanoseconds since the epoch, to and from text.
 *
 * <p>A local time that a clock change skips moves forward by the gap; one that it repeats is the earlier of the two.
 */
public final class Timestamps {
    static final int SECONDS_PER_DAY = 86_400;
    static final String OUT_OF_RANGE = "is outside the years 1677 to 2262";

    private static final long NANOS_PER_SECOND = 1_000_000_000;

    private Timestamps() {}

    /**
     * Reads an ISO 8601 date, with an optional time after {@code T} or a space, and an optional offset.
     *
     * @param zone that of a text that states none
     * @throws BadValue if it is anything else
     */
    public static long parseIso(byte[] text, int from, int to, ZoneId zone) {
        return new IsoReader(text, from, to).read(zone);
    }

    /**
     * Compiles a user's pattern for {@link #parse}. It takes English names in any letter case, and no 30 February.
     *
     * @throws IllegalArgumentException if it is not a {@code java.time} pattern
     */
    public static DateTimeFormatter pattern(String pattern) {
        return new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .appendPattern(pattern)
                // Strict reading takes "yyyy" only with an era.
                .parseDefaulting(ChronoField.ERA, 1)
                .toFormatter(Locale.US)
                .withResolverStyle(ResolverStyle.STRICT);
    }

    /**
     * Reads a timestamp by a pattern. A date alone is the start of that day.
     *
     * @param zone that of a text that states none
     * @throws BadValue if it does not fit
     */
    public static long parse(String text, DateTimeFormatter pattern, ZoneId zone) {
        try {
            Instant time = instant(text, pattern.parse(text.strip()), zone);
            return nanos(time.getEpochSecond(), time.getNano());
        } catch (DateTimeException e) {
            throw BadValue.of(text, e.getCause() == null ? "does not fit the pattern" : "is not a real date and time");
        } catch (ArithmeticException e) {
            throw BadValue.of(text, OUT_OF_RANGE);
        }
    }

    /** Writes ISO 8601 in UTC, with 0, 3, 6 or 9 decimals. */
    public static void write(long nanos, ByteSink sink) {
        long seconds = Math.floorDiv(nanos, NANOS_PER_SECOND);
        LocalDate date = LocalDate.ofEpochDay(Math.floorDiv(seconds, SECONDS_PER_DAY));
        int second = Math.floorMod(seconds, SECONDS_PER_DAY);
        Digits.write(date.getYear(), 4, sink);
        writePair('-', date.getMonthValue(), sink);
        writePair('-', date.getDayOfMonth(), sink);
        writePair('T', second / 3600, sink);
        writePair(':', second / 60 % 60, sink);
        writePair(':', second % 60, sink);
        long fraction = Math.floorMod(nanos, NANOS_PER_SECOND);
        if (fraction != 0) {
            int width = 9;
            for (; fraction % 1000 == 0; width -= 3) {
                fraction /= 1000;
            }
            sink.put('.');
            Digits.write(fraction, width, sink);
        }
        sink.put('Z');
    }

    static long nanos(long seconds, int nanoOfSecond) {
        // The earliest second is in range only once its fraction is added.
        int borrowed = seconds < 0 ? 1 : 0;
        return Math.addExact(
                Math.multiplyExact(seconds + borrowed, NANOS_PER_SECOND), nanoOfSecond - borrowed * NANOS_PER_SECOND);
    }

    private static Instant instant(String text, TemporalAccessor parsed, ZoneId zone) {
        if (parsed.isSupported(ChronoField.INSTANT_SECONDS)) {
            return Instant.from(parsed);
        }
        LocalDate date = parsed.query(TemporalQueries.localDate());
        LocalTime time = parsed.query(TemporalQueries.localTime());
        ZoneId stated = parsed.query(TemporalQueries.zone());
        if (date == null) {
            throw BadValue.of(
                    text, "gives no date by this pattern, which needs a year (yyyy), month (MM) and day (dd)");
        }
        if (time == null
                && Arrays.stream(ChronoField.values()).anyMatch(f -> f.isTimeBased() && parsed.isSupported(f))) {
            throw BadValue.of(text, "gives no time of day by this pattern, which needs HH, or hh with a for AM and PM");
        }
        return date.atTime(time == null ? LocalTime.MIDNIGHT : time)
                .atZone(stated == null ? zone : stated)
                .toInstant();
    }

    private static void writePair(char mark, int value, ByteSink sink) {
        sink.put(mark);
        Digits.write(value, 2, sink);
    }
}
