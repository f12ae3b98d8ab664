package fogline.engine.step.window;

import static fogline.engine.aggregate.Accumulators.NO_SLOT;

import fogline.api.step.Output;
import fogline.api.step.Watermarks;

/**
 * Windows that run from a key's first record until it has been quiet for a gap.
 *
 * <p>A slot is a session, placed on the timeline at the time of one of its records. A closed session stays there, empty,
 * for one more gap, so that a straggler is known to be late and does not start a session that overlaps it.
 */
final class SessionWindows extends Windows {
    private final long gap;
    // Each slot waits for the end that it had when it was added, so a growing session costs nothing here.
    private final Agenda open = new Agenda(slots);
    private final Agenda closed = new Agenda(slots);

    SessionWindows(WindowPlan plan, long gap) {
        super(plan, Bounds.PAST_RECORDS);
        this.gap = gap;
    }

    @Override
    public boolean mayBeIdle() {
        return open.isEmpty();
    }

    @Override
    void assign(Arrivals arrivals, int from, int to) {
        for (int row = from; row < to; row++) {
            arrivals.slots()[row] = session(arrivals, row);
        }
    }

    @Override
    void closeDue(Output output) {
        while (open.hasDue(watermark)) {
            long now = open.firstTurn();
            for (int slot : open.takeFirst()) {
                review(slot, now, output);
            }
        }
        while (closed.hasDue(watermark)) {
            for (int slot : closed.takeFirst()) {
                slots.detach(slot);
                slots.release(slot);
            }
        }
    }

    @Override
    void adopt(int slot) {
        if (end(slot) > watermark) {
            open.add(slot, end(slot));
        } else {
            closed.add(slot, Watermarks.plus(end(slot), gap));
        }
    }

    private int session(Arrivals arrivals, int row) {
        long time = arrivals.times()[row];
        if (time >= Watermarks.END - gap) {
            return arrivals.reject(row, reasons.outOfRange(time));
        }
        int key = arrivals.keys()[row];
        int before = timelines.before(key, time + 1);
        int after = timelines.from(key, time + 1);
        boolean joinsBefore = before != NO_SLOT && time < end(before);
        boolean joinsAfter = after != NO_SLOT && time + gap > slots.earliest(after);
        long end = joinsBefore ? end(before) : joinsAfter && time >= slots.earliest(after) ? end(after) : time + gap;
        if (end <= watermark) {
            return arrivals.reject(row, reasons.late(time, end, watermark));
        }
        int slot = joinsBefore ? before : after;
        if (joinsBefore && joinsAfter) {
            arrivals.addUpTo(row);
            slot = length(before) >= length(after) ? absorb(before, after) : absorb(after, before);
        } else if (!joinsBefore && !joinsAfter) {
            slot = slots.open(key, time);
            open.add(slot, end);
        }
        slots.widen(slot, time, time);
        return slot;
    }

    /** Joins two sessions. The slot that is given up is freed when its turn on the agenda comes. */
    private int absorb(int kept, int givenUp) {
        slots.merge(kept, givenUp);
        slots.detach(givenUp);
        slots.accumulators.clear(givenUp);
        return kept;
    }

    private void review(int slot, long now, Output output) {
        if (!timelines.holds(slot)) {
            slots.release(slot);
        } else if (now < end(slot)) {
            open.add(slot, end(slot));
        } else {
            if (Watermarks.plus(now, gap) <= watermark) {
                slots.detach(slot);
            } else {
                adopt(slot);
            }
            results.add(slot, slots.earliest(slot), now, output);
        }
    }

    private long end(int slot) {
        return slots.latest(slot) + gap;
    }

    private long length(int slot) {
        return slots.latest(slot) - slots.earliest(slot);
    }
}
