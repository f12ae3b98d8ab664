package fogline.engine.expression;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.NullColumn;
import fogline.api.data.Type;

/** Stands in for an expression whose mistake has been reported. Whatever is made from it is faulty too. */
enum Faulty implements Expression {
    INSTANCE;

    @Override
    public Type type() {
        return Type.NULL;
    }

    @Override
    public Column evaluate(Batch batch, Failures failures) {
        return new NullColumn(batch.size());
    }
}
