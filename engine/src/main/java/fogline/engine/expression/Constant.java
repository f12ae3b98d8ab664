package fogline.engine.expression;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.data.Values;
import fogline.engine.expression.function.Operand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The same value in every row.
 *
 * @param single one row that holds the value
 */
record Constant(Type type, Column single) implements Expression {
    static final Constant NULL = of(Type.NULL, null);

    static Constant of(Type type, @Nullable Object value) {
        ColumnBuilder builder = ColumnBuilder.of(type, 1);
        Values.add(builder, value);
        return new Constant(type, builder.build());
    }

    /** The value of an expression that reads no field, or the expression itself if that cannot be computed. */
    static Expression fold(Expression expression, Failures failures) {
        Column single = expression.evaluate(Batch.of(new Schema(List.of(), null), 1), failures);
        return failures.isEmpty() ? new Constant(expression.type(), single) : expression;
    }

    /** Evaluates an expression, but does not spread a constant over the rows unless it is NULL. */
    static Operand operand(Expression expression, Batch batch, Failures failures) {
        if (expression instanceof Constant constant && !constant.single.isNull(0)) {
            return new Operand(constant.type, constant.single, 0);
        }
        return new Operand(expression.type(), expression.evaluate(batch, failures), -1);
    }

    /** The text of a string literal, or null for any other expression. */
    static @Nullable String textOf(Expression expression) {
        return expression instanceof Constant constant && constant.type.equals(Type.STRING)
                ? (String) constant.value()
                : null;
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
