package fogline.engine.aggregate;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Type;
import fogline.engine.expression.Condition;
import fogline.engine.expression.Expression;
import fogline.engine.expression.Failures;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A checked call of an aggregate function.
 *
 * @param type that of its result
 * @param arguments in the form that the accumulator takes
 * @param skipsNulls whether a row with a NULL argument is left out
 */
record Aggregate(
        Type type,
        List<Expression> arguments,
        @Nullable Condition filter,
        boolean skipsNulls,
        Supplier<Accumulator> accumulator) {

    Arguments read(Batch batch, long[] times, Failures failures) {
        boolean[] passed = filter == null ? null : filter.test(batch, failures);
        Failures counted = passed == null ? failures : failures.onlyFor(passed);
        boolean[] skipped = passed == null ? null : not(passed, batch.size());
        Column[] columns = new Column[arguments.size()];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = arguments.get(i).evaluate(batch, counted);
            boolean[] nulls = skipsNulls ? columns[i].nulls() : null;
            if (nulls != null) {
                skipped = skipped == null ? nulls : either(skipped, nulls, batch.size());
            }
        }
        return new Arguments(columns, times, skipped);
    }

    private static boolean[] not(boolean[] flags, int size) {
        boolean[] result = new boolean[size];
        for (int row = 0; row < size; row++) {
            result[row] = !flags[row];
        }
        return result;
    }

    private static boolean[] either(boolean[] one, boolean[] other, int size) {
        boolean[] result = new boolean[size];
        for (int row = 0; row < size; row++) {
            result[row] = one[row] || other[row];
        }
        return result;
    }
}
