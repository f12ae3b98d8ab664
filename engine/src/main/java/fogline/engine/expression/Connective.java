package fogline.engine.expression;

import fogline.api.data.Batch;
import fogline.api.data.BooleanColumn;
import fogline.api.data.Column;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code AND} or {@code OR}, in three-valued logic. An operand cannot fail a row that an earlier one has settled.
 *
 * @param settling the value that settles a row: false for AND, true for OR
 */
record Connective(boolean settling, List<Expression> operands) implements BooleanExpression {
    @Override
    public Column evaluate(Batch batch, Failures failures) {
        boolean[] open = RowSets.all(batch.size());
        boolean[] unknown = null;
        for (Expression operand : operands) {
            BooleanColumn truths = (BooleanColumn) operand.evaluate(batch, failures.onlyFor(open));
            settle(open, truths.values(), truths.nulls());
            unknown = RowSets.including(unknown, truths.nulls(), open.length);
        }
        for (int row = 0; unknown != null && row < open.length; row++) {
            unknown[row] &= open[row];
        }
        for (int row = 0; settling && row < open.length; row++) {
            open[row] = !open[row];
        }
        return RowSets.truths(open, unknown);
    }

    private void settle(boolean[] open, boolean[] values, boolean @Nullable [] nulls) {
        for (int row = 0; row < open.length; row++) {
            open[row] &= (nulls != null && nulls[row]) || (values[row] ^ settling);
        }
    }
}
