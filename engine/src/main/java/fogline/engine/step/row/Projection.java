package fogline.engine.step.row;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.option.Scalar;
import fogline.api.step.Input;
import fogline.api.step.Output;
import fogline.api.step.Plan;
import fogline.api.step.Transform;
import fogline.engine.expression.Expression;
import fogline.engine.expression.Expressions;
import fogline.engine.expression.Failures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Computes further fields after those of the input, then outputs some of either kind. */
final class Projection implements Transform {
    private final Schema widened;
    private final List<Expression> computed;
    private final Schema schema;
    private final int[] outputs;

    private Projection(Schema widened, List<Expression> computed, Schema schema, int[] outputs) {
        this.widened = widened;
        this.computed = computed;
        this.schema = schema;
        this.outputs = outputs;
    }

    @Override
    public void process(Batch batch, Output output) {
        Column[] columns = Arrays.copyOf(batch.columns(), widened.size());
        // Each expression reads only the columns before its own, so it never meets one that is still missing.
        Batch sofar = batch.withColumns(widened, columns);
        Failures failures = new Failures();
        for (int i = 0; i < computed.size(); i++) {
            columns[batch.schema().size() + i] = computed.get(i).evaluate(sofar, failures);
        }
        Column[] chosen = new Column[outputs.length];
        for (int i = 0; i < chosen.length; i++) {
            chosen[i] = columns[outputs[i]];
        }
        failures.reject(batch, output);
        output.emit(failures.survivors(batch.withColumns(schema, chosen)));
    }

    /** Plans a projection. Fields are known by their positions: those of the input, then the computed ones. */
    static final class Builder {
        private final Input input;
        private final List<Field> fields;
        private final List<Expression> computed = new ArrayList<>();

        Builder(Input input) {
            this.input = input;
            this.fields = new ArrayList<>(input.schema().fields());
        }

        /** The positions of all the input's fields, in a list that may be changed. */
        List<Integer> inputFields() {
            return new ArrayList<>(
                    IntStream.range(0, input.schema().size()).boxed().toList());
        }

        /** Adds a field, whose expression may use those added before, and gives its position. */
        int compute(String name, Scalar source) {
            return add(
                    name,
                    Expressions.compile(
                            source, input, fields.subList(input.schema().size(), fields.size())));
        }

        int add(String name, Expression expression) {
            computed.add(expression);
            fields.add(new Field(name, expression.type()));
            return fields.size() - 1;
        }

        Plan output(List<Integer> positions) {
            List<Field> chosen = new ArrayList<>();
            int[] outputs = new int[positions.size()];
            for (int i = 0; i < outputs.length; i++) {
                outputs[i] = positions.get(i);
                chosen.add(fields.get(outputs[i]));
            }
            Schema schema = input.schema().withFields(chosen);
            return new Plan.Stateless(
                    schema, new Projection(schema.withFields(fields), List.copyOf(computed), schema, outputs));
        }
    }
}
