package fogline.engine.expression;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Type;
import fogline.engine.expression.function.Span;

/**
 * Marks a long as a length of time. No field can hold one, so it exists only inside an expression.
 *
 * @param amount nanoseconds, or else months
 */
record Interval(Expression amount, boolean months) implements Expression {
    /** Reads a literal such as {@code 5 minutes}. */
    static Interval parse(String text) {
        Span span = Span.parse(text);
        return new Interval(Constant.of(Type.LONG, span.amount()), span.months());
    }

    /** The value, marked as the model is. */
    static Expression like(Expression model, Expression value) {
        return model instanceof Interval interval ? new Interval(value, interval.months) : value;
    }

    static Expression unmarked(Expression expression) {
        return expression instanceof Interval interval ? interval.amount : expression;
    }

    /** The name of an expression's type, as signatures and messages write it. */
    static String typeName(Expression expression) {
        if (expression instanceof Interval interval) {
            return interval.months ? "months" : "interval";
        }
        return expression.type().toString();
    }

    @Override
    public Type type() {
        return Type.LONG;
    }

    @Override
    public Column evaluate(Batch batch, Failures failures) {
        return amount.evaluate(batch, failures);
    }
}
