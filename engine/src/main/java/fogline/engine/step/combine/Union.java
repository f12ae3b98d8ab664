package fogline.engine.step.combine;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.Field;
import fogline.api.data.Names;
import fogline.api.data.Schema;
import fogline.api.data.TimeAxis;
import fogline.api.data.Type;
import fogline.api.option.Place;
import fogline.api.step.Input;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields of several inputs together.
 *
 * @param positions for each input, where its fields go
 */
record Union(Schema schema, List<int[]> positions) {
    /** Matches fields by name, and reports at {@code place} those whose types differ. */
    static Union of(List<Input> inputs, Place place) {
        List<Field> fields = new ArrayList<>();
        List<int[]> positions = new ArrayList<>();
        for (Input input : inputs) {
            int[] own = new int[input.schema().size()];
            Arrays.setAll(own, index -> include(fields, input, index, place));
            positions.add(own);
        }
        return new Union(new Schema(fields, commonAxis(inputs)), positions);
    }

    /** A batch of one input, with the fields of all. */
    Batch widen(int input, Batch batch) {
        int[] own = positions.get(input);
        Column[] columns = new Column[schema.size()];
        for (int index = 0; index < own.length; index++) {
            if (!batch.schema().field(index).type().equals(Type.NULL)) {
                columns[own[index]] = batch.column(index);
            }
        }
        for (int field = 0; field < columns.length; field++) {
            if (columns[field] == null) {
                columns[field] = nulls(schema.field(field).type(), batch.size());
            }
        }
        return schema.time() == null
                ? Batch.of(schema, batch.size(), columns)
                        .withOrigin(batch.origin())
                        .withRuns(batch.runs())
                : batch.withColumns(schema, columns);
    }

    private static int include(List<Field> fields, Input input, int index, Place place) {
        Field field = input.schema().field(index);
        int position = Names.indexOf(fields.stream().map(Field::name).toList(), field.name());
        // Two spellings are one field, unless this input has both.
        if (position < 0 || input.schema().indexOf(fields.get(position).name()) != index) {
            fields.add(field);
            return fields.size() - 1;
        }
        Field known = fields.get(position);
        if (!known.name().equals(field.name())) {
            // Its name changes, so it counts as used.
            input.field(index);
        }
        if (known.type().equals(Type.NULL)) {
            fields.set(position, new Field(known.name(), field.type()));
        } else if (!field.type().equals(Type.NULL) && !field.type().equals(known.type())) {
            input.mistakes()
                    .add(
                            place,
                            "\"" + field.name() + "\" is of type " + field.type() + " in \"" + input.name()
                                    + "\", and of type " + known.type()
                                    + " in an input before it. Give it one type in both, or rename one.");
        }
        return position;
    }

    /** None if an input has no time; timestamps if the inputs write time in different ways. */
    private static @Nullable TimeAxis commonAxis(List<Input> inputs) {
        List<@Nullable TimeAxis> axes = new ArrayList<>();
        inputs.forEach(input -> axes.add(input.schema().time()));
        if (axes.contains(null)) {
            return null;
        }
        return new HashSet<>(axes).size() == 1 ? axes.get(0) : TimeAxis.TIMESTAMP;
    }

    private static Column nulls(Type type, int rows) {
        ColumnBuilder builder = ColumnBuilder.of(type, rows);
        for (int row = 0; row < rows; row++) {
            builder.addNull();
        }
        return builder.build();
    }
}
