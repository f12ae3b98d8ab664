package fogline.engine.step.window;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.LongColumn;
import fogline.api.data.Schema;
import fogline.api.data.TimeAxis;
import fogline.api.step.Output;
import fogline.engine.expression.Failures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Turns the slots of closed windows into output, a batch at a time, and then releases them. */
final class Results {
    private final Slots slots;
    private final Schema schema;
    private final boolean partial;
    private final int[] waiting = new int[Batch.PREFERRED_ROWS];
    private final long[] starts = new long[Batch.PREFERRED_ROWS];
    private final long[] ends = new long[Batch.PREFERRED_ROWS];
    private final long endToEventTime;
    private int count;

    /** A row's event time is the last instant in its window, which is the end itself only if {@code endIsInside}. */
    Results(Slots slots, WindowPlan plan, boolean endIsInside) {
        this.slots = slots;
        this.schema = plan.schema();
        this.partial = plan.stage() == Stage.PARTIAL;
        this.endToEventTime = endIsInside ? 0 : -1;
    }

    /** Takes over a slot, which must stay as it is until {@link #flush}. */
    void add(int slot, long start, long end, Output output) {
        waiting[count] = slot;
        starts[count] = start;
        ends[count] = end;
        if (++count == waiting.length) {
            flush(output);
        }
    }

    void flush(Output output) {
        if (count == 0) {
            return;
        }
        int[] closed = Arrays.copyOf(waiting, count);
        TimeAxis axis = schema.time();
        List<Column> groups = new ArrayList<>();
        if (axis != null && !partial) {
            groups.add(onAxis(starts, axis));
            groups.add(onAxis(ends, axis));
        }
        groups.addAll(slots.keyColumns(closed));
        Failures failures = new Failures();
        Batch untimed = Batch.of(
                schema,
                count,
                partial
                        ? slots.accumulators.parts(groups, closed)
                        : slots.accumulators.results(groups, closed, failures));
        Batch rows = axis == null ? untimed : untimed.withTimes(eventTimes());
        slots.release(closed);
        slots.keyNumbers.noteClosed(count);
        count = 0;
        failures.reject(rows, output);
        output.emit(failures.survivors(rows));
    }

    private LongColumn onAxis(long[] nanos, TimeAxis axis) {
        long[] values = new long[count];
        for (int row = 0; row < count; row++) {
            // Division is slow, and neighbours usually share their window.
            values[row] = row > 0 && nanos[row] == nanos[row - 1] ? values[row - 1] : axis.toField(nanos[row]);
        }
        return new LongColumn(count, values, null);
    }

    private long[] eventTimes() {
        long[] times = new long[count];
        for (int row = 0; row < count; row++) {
            times[row] = ends[row] + endToEventTime;
        }
        return times;
    }
}
