package fogline.engine.expression;

import fogline.api.data.BooleanColumn;
import fogline.engine.expression.function.Operand;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Sets of rows, as flags. Null stands for the empty set, as in {@link Column#nulls}. */
final class RowSets {
    private RowSets() {}

    static boolean[] all(int size) {
        boolean[] all = new boolean[size];
        Arrays.fill(all, true);
        return all;
    }

    /** The rows in which either is NULL, in a new array. */
    static boolean @Nullable [] eitherNull(Operand left, Operand right, int size) {
        return including(including(null, nulls(left), size), nulls(right), size);
    }

    /** Adds rows to a set, which is made if need be. */
    static boolean @Nullable [] including(boolean @Nullable [] rows, boolean @Nullable [] more, int size) {
        if (more == null) {
            return rows;
        }
        if (rows == null) {
            return Arrays.copyOf(more, size);
        }
        for (int row = 0; row < size; row++) {
            rows[row] |= more[row];
        }
        return rows;
    }

    /** A column of these values, which are made false where they are NULL. */
    static BooleanColumn truths(boolean[] values, boolean @Nullable [] nulls) {
        if (nulls != null) {
            for (int row = 0; row < values.length; row++) {
                values[row] &= !nulls[row];
            }
        }
        return new BooleanColumn(values.length, values, nulls);
    }

    private static boolean @Nullable [] nulls(Operand operand) {
        return operand.mask() == 0 ? null : operand.column().nulls();
    }
}
