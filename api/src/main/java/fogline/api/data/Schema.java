package fogline.api.data;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a stream's records.
 *
 * @param time how the stream writes event time; null if its records have none
 */
public record Schema(List<Field> fields, @Nullable TimeAxis time) {
    public Schema {
        fields = List.copyOf(fields);
    }

    public int size() {
        return fields.size();
    }

    public Field field(int index) {
        return fields.get(index);
    }

    public List<String> names() {
        return fields.stream().map(Field::name).toList();
    }

    /** Finds a field as {@link Names#indexOf} does. */
    public int indexOf(String name) {
        return Names.indexOf(names(), name);
    }

    /** Other fields on the same time axis. */
    public Schema withFields(List<Field> others) {
        return new Schema(others, time);
    }
}
