package fogline.engine.runtime;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.LongColumn;
import fogline.api.data.Values;
import fogline.api.io.Piece;
import fogline.api.step.Output;
import fogline.api.step.Watermarks;
import fogline.engine.endpoint.Reading;
import fogline.engine.endpoint.Timing;
import java.time.Instant;
import java.util.Arrays;
import java.util.concurrent.atomic.LongAdder;

/** Decodes a source's pieces, and gives each record its event time. */
final class DecodeWork implements Work {
    private final Reading reading;
    private final LongAdder records;

    DecodeWork(Reading reading, LongAdder records) {
        this.reading = reading;
        this.records = records;
    }

    @Override
    public void handle(int input, Event event, Emitter output) {
        if (!(event instanceof Event.Raw raw)) {
            output.send(Stage.EVERY_BRANCH, event);
            return;
        }
        raw.piece().decode(new Piece.Decoded() {
            @Override
            public void emit(Batch batch) {
                records.add(batch.size());
                Timing timing = reading.timing();
                output.emit(timing == null ? batch : timed(batch, timing, output));
            }

            @Override
            public void reject(String where, byte[] record, String reason) {
                records.increment();
                output.reject(where, record, reason);
            }
        });
    }

    private static Batch timed(Batch batch, Timing timing, Output output) {
        long[] times = new long[batch.size()];
        if (timing.field().isEmpty()) {
            Arrays.fill(times, Values.nanos(Instant.now()));
            return batch.withTimes(times);
        }
        int field = timing.field().getAsInt();
        Column column = batch.column(field);
        long[] values = column instanceof LongColumn longs ? longs.values() : times;
        long unit = timing.axis().nanosPerUnit();
        long limit = (Watermarks.END - 1) / unit;
        if (scale(values, unit, limit, times) && column.nulls() == null) {
            return batch.withTimes(times);
        }
        String name = "the time field \"" + batch.schema().field(field).name() + "\"";
        boolean[] valid = new boolean[times.length];
        for (int row = 0; row < valid.length; row++) {
            if (column.isNull(row)) {
                output.reject(batch, row, name + " has no value");
            } else if (values[row] > limit || values[row] < -limit) {
                output.reject(
                        batch,
                        row,
                        name + " is " + values[row] + ", which lies outside the years 1678 to 2261; check its unit");
            } else {
                valid[row] = true;
            }
        }
        return batch.withTimes(times).retain(valid);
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
