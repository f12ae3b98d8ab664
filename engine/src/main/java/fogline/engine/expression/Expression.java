package fogline.engine.expression;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Type;

/** A checked SQL expression. It holds no state, so many threads may evaluate it at once. */
public interface Expression {
    Type type();

    /**
     * Computes a value for every row, in the class of column that {@link #type} calls for.
     *
     * @param failures takes the rows that cannot be computed, whose values then mean nothing
     */
    Column evaluate(Batch batch, Failures failures);
}
