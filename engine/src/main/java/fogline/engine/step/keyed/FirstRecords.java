package fogline.engine.step.keyed;

import fogline.api.data.Batch;
import fogline.api.step.Operator;
import fogline.api.step.Output;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.engine.state.Keys;

/** The work of {@link Dedupe} when keys are remembered for good. */
final class FirstRecords implements Operator {
    private static final String TABLE = "seen";

    private final Keys keys;
    private final Dedupe.Repeats repeats;
    private final KeyedLongs seen;

    FirstRecords(Keys keys, Dedupe.Repeats repeats) {
        this.keys = keys;
        this.repeats = repeats;
        this.seen = KeyedLongs.of(keys.types(), 0);
    }

    @Override
    public void process(Batch batch, Output output) {
        int nextNew = seen.keys().size();
        int[] ids = seen.add(keys.in(batch), null, batch.size());
        boolean[] first = new boolean[ids.length];
        for (int row = 0; row < ids.length; row++) {
            first[row] = ids[row] == nextNew;
            if (first[row]) {
                nextNew++;
            } else {
                repeats.take(batch, row, output);
            }
        }
        output.emit(batch.retain(first));
    }

    @Override
    public String howToHoldLess() {
        return "It remembers every key for good. Set \"within\", and \"lateness\" on the source, so that it forgets old ones.";
    }

    @Override
    public void save(StateWriter writer) {
        seen.save(writer, TABLE, keys.leading(), id -> true);
    }

    @Override
    public void restore(SavedState state) {
        seen.restore(state, TABLE);
    }
}
