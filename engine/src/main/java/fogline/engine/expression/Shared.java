package fogline.engine.expression;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Field;
import fogline.api.data.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** Computes once a value that the body uses several times. The body finds it in an extra, last column. */
record Shared(Expression value, Expression body) implements Expression {
    private record LastColumn(Type type) implements Expression {
        @Override
        public Column evaluate(Batch batch, Failures failures) {
            return batch.column(batch.schema().size() - 1);
        }
    }

    static Expression of(Expression value, UnaryOperator<Expression> makeBody) {
        if (value instanceof FieldValue || value instanceof Constant) {
            return makeBody.apply(value);
        }
        Expression body = makeBody.apply(Interval.like(value, new LastColumn(value.type())));
        return Interval.like(body, new Shared(value, body));
    }

    @Override
    public Type type() {
        return body.type();
    }

    @Override
    public Column evaluate(Batch batch, Failures failures) {
        List<Field> fields = new ArrayList<>(batch.schema().fields());
        fields.add(new Field("", value.type()));
        Column[] columns = Arrays.copyOf(batch.columns(), fields.size());
        columns[columns.length - 1] = value.evaluate(batch, failures);
        return body.evaluate(batch.withColumns(batch.schema().withFields(fields), columns), failures);
    }
}
