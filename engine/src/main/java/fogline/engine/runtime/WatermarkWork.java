package fogline.engine.runtime;

import fogline.api.data.Batch;
import fogline.api.step.Watermarks;
import fogline.engine.state.StepState;
import java.util.List;
import java.util.OptionalLong;

/**
 * Announces how far a source's time has come: after each batch, and also before any record that is behind. So whether a
 * record is late depends on the records before it alone, and never on where a batch happened to end.
 */
final class WatermarkWork implements Work.Saving {
    private final OptionalLong lateness;
    private long announced = Watermarks.START;

    WatermarkWork(OptionalLong lateness) {
        this.lateness = lateness;
    }

    @Override
    public void handle(int input, Event event, Emitter output) {
        if (event instanceof Event.Time time) {
            announce(time.watermark(), output);
        } else if (lateness.isEmpty()) {
            output.send(0, event);
        } else {
            pass(((Event.Rows) event).batch(), lateness.getAsLong(), output);
        }
    }

    private void pass(Batch batch, long allowed, Emitter output) {
        long[] times = batch.times();
        int start = 0;
        long newest = Watermarks.START;
        long watermark = announced;
        for (int row = 0; row < batch.size(); row++) {
            if (times[row] > newest) {
                newest = times[row];
                watermark = Math.max(watermark, Watermarks.plus(newest, -allowed));
            } else if (times[row] < watermark && watermark > announced) {
                output.emit(batch.slice(start, row));
                announce(watermark, output);
                start = row;
            }
        }
        output.emit(batch.slice(start, batch.size()));
        announce(watermark, output);
    }

    private void announce(long watermark, Emitter output) {
        if (watermark > announced) {
            announced = watermark;
            output.advance(watermark);
        }
    }

    boolean hasEnded() {
        return announced == Watermarks.END;
    }

    @Override
    public StepState save() {
        return new StepState(new long[] {announced}, List.of());
    }

    @Override
    public void restore(StepState state) {
        announced = state.watermark(0);
    }
}
