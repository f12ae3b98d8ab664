package fogline.engine.aggregate;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.DoubleColumn;
import fogline.api.data.LongColumn;
import fogline.api.data.Type;
import fogline.engine.expression.Expression;
import fogline.engine.expression.Failures;
import java.util.Arrays;

/** Numbers of either type, as doubles. */
record AsDoubles(Expression numbers) implements Expression {
    @Override
    public Type type() {
        return Type.DOUBLE;
    }

    @Override
    public Column evaluate(Batch batch, Failures failures) {
        Column column = numbers.evaluate(batch, failures);
        if (!(column instanceof LongColumn longs)) {
            return column;
        }
        double[] doubles = new double[batch.size()];
        Arrays.setAll(doubles, row -> (double) longs.values()[row]);
        return new DoubleColumn(doubles.length, doubles, longs.nulls());
    }
}
