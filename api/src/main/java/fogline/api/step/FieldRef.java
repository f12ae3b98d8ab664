package fogline.api.step;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Field;
import fogline.api.data.Type;

/** A field of a step's input, and its position there. */
public record FieldRef(int index, Field field) {
    public String name() {
        return field.name();
    }

    public Type type() {
        return field.type();
    }

    public Column in(Batch batch) {
        return batch.column(index);
    }
}
