package fogline.engine.expression;

import fogline.api.data.Batch;
import fogline.api.data.BooleanColumn;

/** A test that a record passes if it is true, and fails if it is false or NULL. Many threads may use it at once. */
public final class Condition {
    private final Expression expression;

    Condition(Expression expression) {
        this.expression = expression;
    }

    /** Which rows pass; none that is among the failures does. The array may be shared, so it must not be changed. */
    public boolean[] test(Batch batch, Failures failures) {
        return failures.clearFailed(evaluate(batch, failures).values());
    }

    /** True, false or NULL for each row. The values of rows that are among the failures mean nothing. */
    public BooleanColumn evaluate(Batch batch, Failures failures) {
        return (BooleanColumn) expression.evaluate(batch, failures);
    }
}
