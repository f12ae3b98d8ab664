package fogline.engine.expression;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.data.ArrayColumn;
import fogline.api.data.Batch;
import fogline.api.data.BooleanColumn;
import fogline.api.data.Column;
import fogline.api.data.DoubleColumn;
import fogline.api.data.LongColumn;
import fogline.api.data.Type;
import fogline.api.data.Values;
import fogline.api.option.FlowException;
import fogline.api.option.Mistake;
import fogline.api.option.Mistakes;
import fogline.api.option.Place;
import fogline.api.option.Scalar;
import fogline.api.step.Input;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** What compiling an expression, and evaluating it on a batch, gave. */
record Evaluation(List<Mistake> mistakes, Type type, List<Object> values, Failures failures) {
    static Evaluation of(String sql, Batch batch) {
        Mistakes mistakes = new Mistakes();
        Expression expression = Expressions.compile(scalar(sql), input(batch, mistakes));
        List<Mistake> found = found(mistakes);
        Failures failures = new Failures();
        if (!found.isEmpty()) {
            return new Evaluation(found, Type.NULL, List.of(), failures);
        }
        Column column = expression.evaluate(batch, failures);
        assertThat(column.size()).as(sql).isEqualTo(batch.size());
        IntStream.range(0, batch.size())
                .filter(column::isNull)
                .forEach(row -> assertThat(holdsNothing(column, row)).as(sql).isTrue());
        List<Object> values = IntStream.range(0, batch.size())
                .mapToObj(row -> Values.get(expression.type(), column, row))
                .toList();
        return new Evaluation(found, expression.type(), values, failures);
    }

    static Scalar scalar(String sql) {
        return new Scalar(sql, sql, true, Path.of(""), new Place("flow.yaml", 1, 1, sql.length()));
    }

    static Input input(Batch batch, Mistakes mistakes) {
        return new Input("step", "in", batch.schema(), false, mistakes);
    }

    static List<Mistake> found(Mistakes mistakes) {
        try {
            mistakes.throwIfAny();
            return List.of();
        } catch (FlowException e) {
            return e.mistakes();
        }
    }

    /** Later steps compute over NULL rows, and count on their being zero. */
    private static boolean holdsNothing(Column column, int row) {
        return !((column instanceof LongColumn longs && longs.values()[row] != 0)
                || (column instanceof DoubleColumn doubles && doubles.values()[row] != 0)
                || (column instanceof BooleanColumn flags && flags.values()[row])
                || (column instanceof ArrayColumn arrays && arrays.end(row) > arrays.start(row)));
    }
}
