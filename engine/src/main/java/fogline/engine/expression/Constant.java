package fogline.engine.expression;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.Type;
import fogline.api.data.Values;
import org.jspecify.annotations.Nullable;

/**
 * The same value in every row.
 *
 * @param single one row that holds the value
 */
record Constant(Type type, Column single) implements Expression {
    static Constant of(Type type, @Nullable Object value) {
        ColumnBuilder builder = ColumnBuilder.of(type, 1);
        Values.add(builder, value);
        return new Constant(type, builder.build());
    }

    @Nullable
    Object value() {
        return Values.get(type, single, 0);
    }

    @Override
    public Column evaluate(Batch batch, Failures failures) {
        return single.take(new int[batch.size()], batch.size());
    }
}
