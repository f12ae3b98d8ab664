package fogline.engine.expression;

import fogline.api.data.Batch;
import fogline.api.data.BooleanColumn;
import fogline.api.data.Column;

/** {@code NOT}. */
record Negation(Expression operand) implements BooleanExpression {
    @Override
    public Column evaluate(Batch batch, Failures failures) {
        BooleanColumn truths = (BooleanColumn) operand.evaluate(batch, failures);
        boolean[] results = new boolean[batch.size()];
        for (int row = 0; row < results.length; row++) {
            results[row] = !truths.values()[row];
        }
        return RowSets.truths(results, truths.nulls());
    }
}
