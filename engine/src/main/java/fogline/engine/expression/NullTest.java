package fogline.engine.expression;

import fogline.api.data.Batch;
import fogline.api.data.BooleanColumn;
import fogline.api.data.Column;

/** {@code IS NULL}. */
record NullTest(Expression operand) implements BooleanExpression {
    @Override
    public Column evaluate(Batch batch, Failures failures) {
        boolean[] nulls = operand.evaluate(batch, failures).nulls();
        return new BooleanColumn(batch.size(), nulls == null ? new boolean[batch.size()] : nulls, null);
    }
}
