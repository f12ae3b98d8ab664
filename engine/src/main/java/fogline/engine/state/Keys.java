package fogline.engine.state;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Field;
import fogline.api.data.Type;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.FieldRef;
import fogline.api.step.Input;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The fields by which a step tells its records apart. There may be none, and then all records share one key. */
public record Keys(List<FieldRef> refs) {
    public static final Option<List<Scalar>> BY =
            by("The fields that make up the key, such as a device's name. Each key is handled on its own, and NULL is a"
                    + " value like any other. Without it, all records share one key.");

    /** {@link #BY} with other help, for a step where keys mean something else. */
    public static Option<List<Scalar>> by(String help) {
        return Option.optional("by", Shapes.listOf(Shapes.FIELD), help);
    }

    /** Looks up the fields that {@link #BY} names, and reports those that are missing or repeated. */
    public static Keys of(Options options, Input input) {
        return new Keys(distinctFields(options.find(BY).orElse(List.of()), input));
    }

    /** Looks up a list of fields, and reports those that are missing or repeated. */
    public static List<FieldRef> distinctFields(List<Scalar> names, Input input) {
        List<FieldRef> fields = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Scalar name : names) {
            FieldRef field = input.field(name);
            if (seen.add(field.name())) {
                fields.add(field);
            } else {
                input.mistakes().add(name.place(), name + " is listed twice. Remove one.");
            }
        }
        return List.copyOf(fields);
    }

    public int size() {
        return refs.size();
    }

    public List<Field> fields() {
        return refs.stream().map(FieldRef::field).toList();
    }

    public List<Type> types() {
        return refs.stream().map(FieldRef::type).toList();
    }

    /** The key columns of a batch of the step's input. */
    public Column[] in(Batch batch) {
        Column[] columns = new Column[refs.size()];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = refs.get(i).in(batch);
        }
        return columns;
    }

    /** Where the keys are in a batch of the step's input. */
    public int[] positions() {
        return refs.stream().mapToInt(FieldRef::index).toArray();
    }

    /** Where the keys are in a batch that starts with them, as saved state usually does. */
    public int[] leading() {
        return IntStream.range(0, size()).toArray();
    }

    /** The key columns of a batch that starts with them. */
    public Column[] leadingIn(Batch batch) {
        return Arrays.copyOf(batch.columns(), size());
    }
}
