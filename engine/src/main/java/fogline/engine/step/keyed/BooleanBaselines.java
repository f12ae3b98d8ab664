package fogline.engine.step.keyed;

import fogline.api.data.BooleanColumn;
import fogline.api.data.Column;
import java.util.Arrays;

/** Baselines of a boolean, in one byte for each key, so that those of a million keys stay in the cache. */
final class BooleanBaselines implements Baselines {
    private static final byte UNKNOWN = 0;
    private static final byte FALSE = 1;
    private static final byte TRUE = 2;

    private byte[] states = new byte[0];

    @Override
    public Column update(Column readings, int[] ids, int keyCount, boolean[] changed) {
        if (keyCount > states.length) {
            states = Arrays.copyOf(states, keyCount + keyCount / 2);
        }
        BooleanColumn booleans = (BooleanColumn) readings;
        boolean[] values = booleans.values();
        byte[] met = new byte[ids.length];
        for (int row = 0; row < ids.length; row++) {
            met[row] = states[ids[row]];
            if (!booleans.isNull(row)) {
                byte state = values[row] ? TRUE : FALSE;
                changed[row] = (met[row] | state) == (TRUE | FALSE);
                states[ids[row]] = state;
            }
        }
        return column(met);
    }

    @Override
    public Column values(int from, int to) {
        return column(Arrays.copyOfRange(states, from, to));
    }

    private static Column column(byte[] states) {
        boolean[] values = new boolean[states.length];
        boolean[] nulls = new boolean[states.length];
        for (int row = 0; row < states.length; row++) {
            values[row] = states[row] == TRUE;
            nulls[row] = states[row] == UNKNOWN;
        }
        return new BooleanColumn(states.length, values, nulls);
    }
}
