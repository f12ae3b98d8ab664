package fogline.engine.step.window;

import static java.util.Objects.requireNonNull;

import fogline.engine.state.Late;

/** Why a window rejects a record. */
final class Reasons {
    private static final long[] UNIT_NANOS = {3_600_000_000_000L, 60_000_000_000L, 1_000_000_000L, 1_000_000L};
    private static final String[] UNIT_NAMES = {"h", "m", "s", "ms"};

    private final WindowPlan plan;

    Reasons(WindowPlan plan) {
        this.plan = plan;
    }

    /** For a record whose window ended at {@code end}, which is no later than the watermark. */
    String late(long time, long end, long watermark) {
        return "late: its time is " + show(time) + ", and its window closed at " + show(end) + advice(end, watermark);
    }

    /** For a record that only its later windows could take. */
    String partlyLate(long time, long firstEnd, long watermark) {
        return "late: its time is " + show(time) + ", and its first window closed at " + show(firstEnd)
                + ", so it counts only in those still open" + advice(firstEnd, watermark);
    }

    String outOfRange(long time) {
        return "its time is " + show(time) + ", so its window would reach outside the years 1677 to 2262";
    }

    private String show(long time) {
        return Late.show(requireNonNull(plan.schema().time()), time);
    }

    private static String advice(long end, long watermark) {
        long missedBy = watermark - end;
        return "; to wait for such records, raise \"lateness\" where they are read, by "
                + durationAbove(missedBy < 0 ? Long.MAX_VALUE : missedBy) + " or more";
    }

    /** A round duration that is longer than this one. */
    private static String durationAbove(long nanos) {
        int unit = 0;
        while (unit < UNIT_NANOS.length - 1 && nanos < UNIT_NANOS[unit]) {
            unit++;
        }
        return (nanos / UNIT_NANOS[unit] + 1) + UNIT_NAMES[unit];
    }
}
