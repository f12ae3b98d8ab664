package fogline.engine.expression;

import fogline.api.data.Batch;
import fogline.api.data.BooleanColumn;
import fogline.api.data.Column;
import fogline.api.data.Type;

/** {@code IS NULL}. */
record NullTest(Expression operand) implements Expression {
    @Override
    public Type type() {
        return Type.BOOLEAN;
    }

    @Override
    public Column evaluate(Batch batch, Failures failures) {
        boolean[] nulls = operand.evaluate(batch, failures).nulls();
        return new BooleanColumn(batch.size(), nulls == null ? new boolean[batch.size()] : nulls, null);
    }
}
