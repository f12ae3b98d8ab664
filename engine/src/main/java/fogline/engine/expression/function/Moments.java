package fogline.engine.expression.function;

import static fogline.api.data.Values.NANOS_PER_SECOND;

import fogline.api.data.Values;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** Moves between timestamps, in nanoseconds, and the calendar in UTC. */
final class Moments {
    private Moments() {}

    static LocalDateTime calendar(long nanos) {
        return LocalDateTime.ofEpochSecond(
                Math.floorDiv(nanos, NANOS_PER_SECOND), (int) Math.floorMod(nanos, NANOS_PER_SECOND), ZoneOffset.UTC);
    }

    static long nanos(LocalDateTime time) {
        return Values.nanos(time.toInstant(ZoneOffset.UTC));
    }

    static long plusMonths(long nanos, long months) {
        return nanos(calendar(nanos).plusMonths(months));
    }

    /** Whole months since the start of 1970. */
    static long months(long nanos) {
        LocalDateTime time = calendar(nanos);
        return 12L * (time.getYear() - 1970) + time.getMonthValue() - 1;
    }

    /** Seconds as nanoseconds, to the nearest microsecond: a double holds today's times no finer. */
    static long ofSeconds(double seconds) {
        return Math.multiplyExact((long) Math.rint(seconds * 1e6), 1000);
    }

    /** The nearest count of a unit. Halves go away from zero. */
    static long rounded(long nanos, long unit) {
        return nanos / unit + 2 * (nanos % unit) / unit;
    }

    static double seconds(long nanos) {
        long whole = nanos / NANOS_PER_SECOND;
        return whole + (nanos - whole * NANOS_PER_SECOND) / 1e9;
    }
}
