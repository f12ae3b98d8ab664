package fogline.api.option;

import java.math.BigDecimal;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The shapes of options that are numbers, with or without a unit. */
public final class Quantities {
    /** Refuses a number such as {@code 3.000} or {@code 2.500MB}, whose last zero only makes sense among thousands. */
    private static final Shape<Scalar> UNGROUPED = Shapes.SCALAR.map(Quantities::ungrouped);

    public static final Shape<Long> WHOLE = number(UNGROUPED, "whole number", "12", Map.of("", 1L));
    public static final Shape<Long> COUNT = WHOLE.where(count -> count > 0, "this must be 1 or more.");
    public static final Shape<Double> DECIMAL =
            UNGROUPED.map(Quantities::decimal).named("number");

    /** A duration in nanoseconds, which may be zero. Measured ones often have three decimals, so those are no thousands. */
    public static final Shape<Long> DURATION = number(
                    Shapes.SCALAR,
                    "duration",
                    "250ms, 10s, 5m, 2h or 1d",
                    Map.of(
                            "ns", 1L,
                            "us", 1_000L,
                            "ms", 1_000_000L,
                            "s", TimeUnit.SECONDS.toNanos(1),
                            "m", TimeUnit.MINUTES.toNanos(1),
                            "h", TimeUnit.HOURS.toNanos(1),
                            "d", TimeUnit.DAYS.toNanos(1)))
            .where(nanos -> nanos >= 0, "a duration cannot be negative.");

    public static final Shape<Long> POSITIVE_DURATION =
            DURATION.where(nanos -> nanos > 0, "this duration must be more than zero.");

    /** A size in bytes. */
    public static final Shape<Long> SIZE = number(
                    UNGROUPED,
                    "size",
                    "64KiB, 16MiB or 2GiB",
                    Map.of(
                            "B",
                            1L,
                            "KiB",
                            1L << 10,
                            "MiB",
                            1L << 20,
                            "GiB",
                            1L << 30,
                            "KB",
                            1_000L,
                            "MB",
                            1_000_000L,
                            "GB",
                            1_000_000_000L))
            .where(bytes -> bytes > 0, "a size must be more than zero.");

    /** A bandwidth in bits a second. */
    public static final Shape<Long> BANDWIDTH = number(
                    UNGROUPED.map(Quantities::withoutPerSecond),
                    "bandwidth",
                    "500kbit, 10Mbit or 1Gbit",
                    Map.of("bit", 1L, "kbit", 1_000L, "Kbit", 1_000L, "Mbit", 1_000_000L, "Gbit", 1_000_000_000L))
            .where(bits -> bits > 0, "a bandwidth must be more than zero.");

    private Quantities() {}

    private static Shape<Long> number(Shape<Scalar> written, String name, String examples, Map<String, Long> units) {
        return written.named(name).map(scalar -> {
            String text = scalar.text().replace('\u00A0', ' ').strip();
            int digits = text.length();
            while (digits > 0 && Character.isLetter(text.charAt(digits - 1))) {
                digits--;
            }
            Long unit = units.get(text.substring(digits));
            String expected = scalar + " is not a " + name + ". Write one such as " + examples + ".";
            if (unit == null) {
                throw scalar.mistake(expected);
            }
            try {
                BigDecimal amount = new BigDecimal(text.substring(0, digits).strip());
                return amount.multiply(BigDecimal.valueOf(unit)).longValueExact();
            } catch (NumberFormatException e) {
                throw scalar.mistake(expected);
            } catch (ArithmeticException e) {
                throw scalar.mistake(scalar + " is too large or too fine for a " + name + ".");
            }
        });
    }

    private static Scalar withoutPerSecond(Scalar rate) {
        String text = rate.text().replaceFirst("(bit/s|bps)$", "bit");
        return new Scalar(text, rate.written(), rate.plain(), rate.folder(), rate.place());
    }

    private static Scalar ungrouped(Scalar number) {
        if (number.text().contains(".") && number.text().strip().matches("-?[1-9]\\d{0,2}\\.\\d\\d0\\D*")) {
            throw number.mistake(number + " is ambiguous, since its point may be a thousands separator."
                    + " Write thousands without a point, and decimals without zeros at the end.");
        }
        return number;
    }

    /** As {@link #DECIMAL}, for a number that a program has written, where a point is always the decimal mark. */
    public static double decimal(Scalar scalar) {
        try {
            return new BigDecimal(scalar.text().strip()).doubleValue();
        } catch (NumberFormatException e) {
            throw scalar.mistake(scalar + " is not a number. Write one such as 0.5.");
        }
    }
}
