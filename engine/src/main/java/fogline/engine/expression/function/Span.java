package fogline.engine.expression.function;

import fogline.api.data.Names;
import fogline.engine.value.BadValue;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A length of time.
 *
 * @param amount in nanoseconds, or in months, which have no fixed length
 */
public record Span(long amount, boolean months) {
    /** A Monday, so that weeks start on one. */
    private static final long FIRST_BUCKET = TimeUnit.DAYS.toNanos(10_959);

    private static final long FIRST_MONTH_BUCKET = 30 * 12;

    /** Reads text such as {@code 5 minutes}, {@code 1.5h} or {@code 1 hour 30 minutes}. */
    public static Span parse(String text) {
        Matcher term = Pattern.compile("\\s*([-+]?\\d{1,20}(?:\\.\\d{1,20})?)\\s*([a-zA-Z]+)\\s*")
                .matcher(text);
        BigDecimal total = BigDecimal.ZERO;
        Set<Boolean> kinds = new HashSet<>();
        do {
            if (!term.lookingAt()) {
                throw BadValue.of(text, "is not an interval such as '5 minutes'");
            }
            Span unit = unit(term.group(2));
            kinds.add(unit.months);
            total = total.add(new BigDecimal(term.group(1)).multiply(BigDecimal.valueOf(unit.amount)));
        } while (term.region(term.end(), text.length()).regionStart() < text.length());
        if (kinds.size() > 1) {
            throw BadValue.of(text, "mixes months or years with shorter units, which must be added separately");
        }
        try {
            return new Span(total.longValueExact(), kinds.contains(true));
        } catch (ArithmeticException e) {
            throw BadValue.of(text, "is too long or too fine for an interval");
        }
    }

    static Span unit(String name) {
        return switch (Names.fold(name)) {
            case "nanosecond", "nanoseconds", "ns" -> new Span(1, false);
            case "microsecond", "microseconds", "us" -> of(TimeUnit.MICROSECONDS, 1);
            case "millisecond", "milliseconds", "ms" -> of(TimeUnit.MILLISECONDS, 1);
            case "second", "seconds", "sec", "secs", "s" -> of(TimeUnit.SECONDS, 1);
            case "minute", "minutes", "min", "mins", "m" -> of(TimeUnit.MINUTES, 1);
            case "hour", "hours", "h" -> of(TimeUnit.HOURS, 1);
            case "day", "days", "d" -> of(TimeUnit.DAYS, 1);
            case "week", "weeks", "w" -> of(TimeUnit.DAYS, 7);
            case "month", "months" -> new Span(1, true);
            case "quarter", "quarters" -> new Span(3, true);
            case "year", "years", "y" -> new Span(12, true);
            default ->
                throw BadValue.of(
                        name, "is not a unit such as millisecond, second, minute, hour, day, week, month or year");
        };
    }

    /** The start of the bucket of this length that holds the time. */
    long startOfBucket(long nanos) {
        if (amount <= 0) {
            throw new BadValue("a bucket of time must be longer than zero");
        }
        if (months) {
            long month = Moments.months(nanos);
            return Moments.plusMonths(0, month - Math.floorMod(month - FIRST_MONTH_BUCKET, amount));
        }
        return Math.subtractExact(nanos, Math.floorMod(Math.floorMod(nanos, amount) - FIRST_BUCKET % amount, amount));
    }

    /** How many times a new one of this unit starts between two times. Weeks are any seven days. */
    long between(long start, long end) {
        if (months) {
            return Math.floorDiv(Moments.months(end), amount) - Math.floorDiv(Moments.months(start), amount);
        }
        long step = Math.min(amount, TimeUnit.DAYS.toNanos(1));
        return Math.subtractExact(Math.floorDiv(end, step), Math.floorDiv(start, step)) / (amount / step);
    }

    private static Span of(TimeUnit unit, long count) {
        return new Span(unit.toNanos(count), false);
    }
}
