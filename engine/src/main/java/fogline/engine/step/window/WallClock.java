package fogline.engine.step.window;

import fogline.api.data.Values;
import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * The clock on which windows are laid out: a zone's local time, except that it never runs backwards. When the zone's
 * clocks go back it stands still instead, so the repeated hour joins the window that it interrupts.
 *
 * <p>It ignores a change by a whole number of windows, after which they start at the right local times anyway. So days
 * have 23 or 25 hours, but hours always have 60 minutes. All times are in nanoseconds.
 */
final class WallClock {
    /** More than the clock is ever ahead of UTC, or behind. */
    static final long MAX_LEAD = TimeUnit.DAYS.toNanos(3);

    // For each stretch between changes: its first instant, its lead over UTC, and the highest reading before it.
    private final long[] starts;
    private final long[] leads;
    private final long[] passed;

    WallClock(ZoneId zone, long every) {
        ZoneRules rules = zone.getRules();
        Instant beginning = Instant.EPOCH.plusNanos(Long.MIN_VALUE + MAX_LEAD);
        List<ZoneOffsetTransition> changes = changes(rules, beginning, every);
        starts = new long[changes.size() + 1];
        leads = new long[starts.length];
        passed = new long[starts.length];
        starts[0] = Long.MIN_VALUE;
        leads[0] = TimeUnit.SECONDS.toNanos(rules.getOffset(beginning).getTotalSeconds());
        passed[0] = Long.MIN_VALUE;
        for (int i = 1; i < starts.length; i++) {
            starts[i] = Values.nanos(changes.get(i - 1).getInstant());
            leads[i] = leads[i - 1] + changes.get(i - 1).getDuration().toNanos();
            passed[i] = Math.max(passed[i - 1], starts[i] - 1 + leads[i - 1]);
        }
    }

    long readingAt(long instant) {
        int stretch = lastAtMost(starts, instant);
        return Math.max(passed[stretch], instant + leads[stretch]);
    }

    /** The first instant at which the clock shows this reading or a later one. */
    long instantOf(long reading) {
        int stretch = lastAtMost(passed, reading - 1);
        return Math.max(starts[stretch], reading - leads[stretch]);
    }

    private static List<ZoneOffsetTransition> changes(ZoneRules rules, Instant beginning, long every) {
        Instant end = Instant.EPOCH.plusNanos(Long.MAX_VALUE - MAX_LEAD);
        List<ZoneOffsetTransition> changes = new ArrayList<>();
        ZoneOffsetTransition change = rules.nextTransition(beginning);
        while (change != null && change.getInstant().isBefore(end)) {
            if (change.getDuration().toNanos() % every != 0) {
                changes.add(change);
            }
            change = rules.nextTransition(change.getInstant());
        }
        return changes;
    }

    private static int lastAtMost(long[] sorted, long value) {
        int found = Arrays.binarySearch(sorted, value);
        return found >= 0 ? found : -found - 2;
    }
}
