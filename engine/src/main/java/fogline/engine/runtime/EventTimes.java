package fogline.engine.runtime;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.LongColumn;
import fogline.api.data.Values;
import fogline.api.io.Pulse;
import fogline.api.step.Output;
import fogline.api.step.Watermarks;
import fogline.engine.endpoint.Timing;
import java.time.Instant;
import java.util.Arrays;

/** Gives decoded records their event time, and rejects those that have none to be trusted. */
final class EventTimes {

    private EventTimes() {}

    /** Takes a batch whose times, if it has any, are those of arrival. */
    static Event.Arrived of(Batch batch, String partition, Timing timing, Doubts doubts, Output output) {
        Timing.Live live = timing.live();
        long[] arrivals = live == null ? null : arrivals(batch);
        if (timing.field().isEmpty()) {
            long[] times = arrivals(batch);
            return new Event.Arrived(batch.withTimes(times), times, partition);
        }
        int field = timing.field().getAsInt();
        Column column = batch.column(field);
        long[] times = new long[batch.size()];
        long[] values = column instanceof LongColumn longs ? longs.values() : times;
        long unit = timing.axis().nanosPerUnit();
        long limit = (Watermarks.END - 1) / unit;
        if (scale(values, unit, limit, times) && column.nulls() == null && live == null) {
            return new Event.Arrived(batch.withTimes(times), times, partition);
        }
        boolean[] valid = new boolean[times.length];
        long[] clocks = new long[times.length];
        int count = 0;
        for (int row = 0; row < valid.length; row++) {
            long now = arrivals == null || arrivals[row] < Pulse.CLOCK_IS_SET ? Watermarks.END : arrivals[row];
            if (column.isNull(row)) {
                reject(batch, row, field, "has no value", output);
            } else if (values[row] > limit || values[row] < -limit) {
                reject(
                        batch,
                        row,
                        field,
                        "is " + values[row] + ", which lies outside the years 1678 to 2261; check its unit",
                        output);
            } else if (live != null && times[row] > Watermarks.plus(now, live.maxAhead())) {
                doubts.judgedByArrival();
                reject(
                        batch,
                        row,
                        field,
                        "is " + Instant.EPOCH.plusNanos(times[row]) + ", further ahead of its arrival at "
                                + Instant.EPOCH.plusNanos(now) + " than max_ahead allows; check the device's clock",
                        output);
            } else {
                valid[row] = true;
                // A clock that runs fast must not make the other devices late.
                clocks[count++] = Math.min(times[row], now);
            }
        }
        return new Event.Arrived(batch.withTimes(times).retain(valid), clocks, partition);
    }

    private static long[] arrivals(Batch batch) {
        if (batch.hasTimes()) {
            return batch.times();
        }
        long[] arrivals = new long[batch.size()];
        Arrays.fill(arrivals, Values.now());
        return arrivals;
    }

    private static void reject(Batch batch, int row, int field, String problem, Output output) {
        output.reject(
                batch, row, "the time field \"" + batch.schema().field(field).name() + "\" " + problem);
    }

    /** Tells whether every value was within the limit. */
    private static boolean scale(long[] values, long unit, long limit, long[] times) {
        int outside = 0;
        for (int row = 0; row < times.length; row++) {
            times[row] = values[row] * unit;
            outside += values[row] > limit || values[row] < -limit ? 1 : 0;
        }
        return outside == 0;
    }
}
