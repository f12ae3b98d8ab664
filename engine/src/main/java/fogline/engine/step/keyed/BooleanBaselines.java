package fogline.engine.step.keyed;

import fogline.api.data.BooleanColumn;
import fogline.api.data.Column;
import java.util.Arrays;

/** Baselines of a boolean, in two bytes for each key, so that those of a million keys stay in the cache. */
final class BooleanBaselines implements Baselines {
    /** For each key, whether it has a baseline, and then the baseline. */
    private boolean[] states = new boolean[0];

    @Override
    public Column update(Column readings, int[] ids, int keyCount, boolean[] changed) {
        if (2 * keyCount > states.length) {
            states = Arrays.copyOf(states, 3 * keyCount);
        }
        BooleanColumn booleans = (BooleanColumn) readings;
        boolean[] values = booleans.values();
        boolean[] met = new boolean[ids.length];
        boolean[] metNone = new boolean[ids.length];
        for (int row = 0; row < ids.length; row++) {
            int at = 2 * ids[row];
            boolean known = states[at];
            met[row] = states[at + 1];
            metNone[row] = !known;
            if (!booleans.isNull(row)) {
                // Exclusive or, as a comparison would be a branch that the processor cannot predict.
                changed[row] = known && (met[row] ^ values[row]);
                states[at] = true;
                states[at + 1] = values[row];
            }
        }
        return new BooleanColumn(ids.length, met, metNone);
    }

    @Override
    public Column values(int from, int to) {
        boolean[] values = new boolean[to - from];
        boolean[] nulls = new boolean[to - from];
        for (int id = from; id < to; id++) {
            nulls[id - from] = !states[2 * id];
            values[id - from] = states[2 * id + 1];
        }
        return new BooleanColumn(values.length, values, nulls);
    }
}
