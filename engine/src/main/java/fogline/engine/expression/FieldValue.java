package fogline.engine.expression;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Type;

/** One column of the batch, as it is. */
record FieldValue(int index, Type type) implements Expression {
    @Override
    public Column evaluate(Batch batch, Failures failures) {
        return batch.column(index);
    }
}
