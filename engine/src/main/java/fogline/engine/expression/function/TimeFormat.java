package fogline.engine.expression.function;

import fogline.engine.value.BadValue;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.format.SignStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;

/** The percent codes of {@code strftime} and {@code strptime}. */
final class TimeFormat {
    static final String CODES = "%Y %y %m %d %j %H %I %M %S %g %f %n %p %a %A %b %B %z %%";

    private final DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
    private final String format;
    private final boolean reading;
    private int at;

    private TimeFormat(String format, boolean reading) {
        this.format = format;
        this.reading = reading;
    }

    static DateTimeFormatter forWriting(String format) {
        return new TimeFormat(format, false).compile();
    }

    static DateTimeFormatter forReading(String format) {
        return new TimeFormat(format, true).compile();
    }

    private DateTimeFormatter compile() {
        while (at < format.length()) {
            if (format.charAt(at) == '%') {
                boolean padded = !format.startsWith("%-", at);
                at += padded ? 2 : 3;
                code(at <= format.length() ? format.charAt(at - 1) : ' ', padded);
            } else {
                builder.appendLiteral(format.charAt(at++));
            }
        }
        if (!format.contains("%j")) {
            builder.parseDefaulting(ChronoField.MONTH_OF_YEAR, 1).parseDefaulting(ChronoField.DAY_OF_MONTH, 1);
        }
        return builder.parseDefaulting(ChronoField.YEAR, 1900)
                .toFormatter(Locale.US)
                .withResolverStyle(ResolverStyle.STRICT);
    }

    private void code(char code, boolean padded) {
        switch (code) {
            case 'Y' -> builder.appendValue(ChronoField.YEAR, 4);
            case 'y' -> builder.appendValueReduced(ChronoField.YEAR, 2, 2, 1969);
            case 'm' -> number(ChronoField.MONTH_OF_YEAR, 2, padded);
            case 'd' -> number(ChronoField.DAY_OF_MONTH, 2, padded);
            case 'j' -> number(ChronoField.DAY_OF_YEAR, 3, padded);
            case 'H' -> number(ChronoField.HOUR_OF_DAY, 2, padded);
            case 'I' -> number(ChronoField.CLOCK_HOUR_OF_AMPM, 2, padded);
            case 'M' -> number(ChronoField.MINUTE_OF_HOUR, 2, padded);
            case 'S' -> number(ChronoField.SECOND_OF_MINUTE, 2, padded);
            case 'g' -> fraction(3);
            case 'f' -> fraction(6);
            case 'n' -> fraction(9);
            case 'p' -> builder.appendPattern("a");
            case 'a' -> builder.appendPattern("EEE");
            case 'A' -> builder.appendPattern("EEEE");
            case 'b' -> builder.appendPattern("MMM");
            case 'B' -> builder.appendPattern("MMMM");
            case 'z' -> builder.appendPattern(reading ? "[XXX][X]" : "x");
            case '%' -> builder.appendLiteral('%');
            default -> throw BadValue.of(format, "has a code that is not one of " + CODES);
        }
    }

    /** A leading zero may be missing when reading, unless another code follows with nothing between. */
    private void number(ChronoField field, int digits, boolean padded) {
        if (reading ? format.startsWith("%", at) : padded) {
            builder.appendValue(field, digits);
        } else {
            builder.appendValue(field, 1, digits, SignStyle.NOT_NEGATIVE);
        }
    }

    private void fraction(int digits) {
        builder.appendFraction(ChronoField.NANO_OF_SECOND, reading ? 1 : digits, digits, false);
    }
}
