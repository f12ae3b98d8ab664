package fogline.engine.step.combine;

import fogline.api.data.Batch;
import fogline.api.step.Junction;
import fogline.api.step.Output;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.api.step.Watermarks;
import java.util.Arrays;

/** The work of {@link Gather} on live input, which takes records as they arrive so that no set waits for a watermark. */
final class LiveGather implements Junction {
    private final OpenSets sets;
    private final long[] watermarks;

    LiveGather(Gather.Terms terms) {
        this.sets = new OpenSets(terms);
        this.watermarks = new long[terms.inputs().size()];
        Arrays.fill(watermarks, Watermarks.START);
    }

    @Override
    public void process(int input, Batch batch, Output output) {
        for (int row = 0; row < batch.size(); row++) {
            sets.add(input, batch, row, output);
        }
        sets.flush(output);
    }

    @Override
    public long advance(int input, long watermark, Output output) {
        watermarks[input] = watermark;
        long lowest = Arrays.stream(watermarks).min().orElseThrow();
        sets.expire(lowest, output);
        return lowest;
    }

    @Override
    public boolean needs(int input) {
        return true;
    }

    @Override
    public String howToHoldLess() {
        return Gather.HOW_TO_HOLD_LESS;
    }

    @Override
    public void save(StateWriter writer) {
        sets.save(writer);
    }

    @Override
    public void restore(SavedState state) {
        Arrays.setAll(watermarks, state::watermark);
        sets.restore(state);
    }
}
