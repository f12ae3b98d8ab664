package fogline.engine.value;

import static fogline.api.data.Values.NANOS_PER_SECOND;
import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Values;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Timestamps, as nanoseconds since the epoch, to and from text.
 *
 * <p>A local time that a clock change skips moves forward by the gap; one that it repeats is the earlier of the two.
 */
public final class Timestamps {
    static final int SECONDS_PER_DAY = 86_400;
    static final String OUT_OF_RANGE = "is outside the years 1677 to 2262";

    private static final int FIRST_SHORT_YEAR = 1969;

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

    public static long parseIso(String text, ZoneId zone) {
        byte[] bytes = text.getBytes(UTF_8);
        return parseIso(bytes, 0, bytes.length, zone);
    }

    /**
     * Compiles a user's pattern for {@link #parse}. It takes English names in any letter case, and no 30 February.
     *
     * @throws IllegalArgumentException if it is not a {@code java.time} pattern
     */
    public static DateTimeFormatter pattern(String pattern) {
        DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
        try {
            append(pattern, builder);
        } catch (ClassCastException e) {
            // The JDK fails in this way on "pHmm".
            throw new IllegalArgumentException("a number that is padded with p needs a separator after it", e);
        }
        // Strict reading takes "yyyy" only with an era.
        return builder.parseDefaulting(ChronoField.ERA, 1)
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
            return Values.nanos(instant(text, pattern.parse(text.strip()), zone));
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

    /** A year of two digits is one from 1969 to 2068, as in POSIX. The JDK would make 2099 of 99. */
    private static void append(String pattern, DateTimeFormatterBuilder builder) {
        int from = 0;
        for (Matcher part = Pattern.compile("'[^']*'|p*[yu]+").matcher(pattern); part.find(); ) {
            if (part.group().equals("yy") || part.group().equals("uu")) {
                builder.appendPattern(pattern.substring(from, part.start()));
                builder.appendValueReduced(ChronoField.YEAR, 2, 2, FIRST_SHORT_YEAR);
                from = part.end();
            }
        }
        builder.appendPattern(pattern.substring(from));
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
