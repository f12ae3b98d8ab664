package fogline.api.option;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A kind of value that an option takes. {@link Shapes} has the usual ones.
 *
 * @param name what the reference calls it, such as "duration"
 * @param schema its JSON Schema, as maps, lists and strings
 * @param reader turns a setting into the value, or throws a {@link FlowException}
 * @param files finds the values in a setting that name files which must go wherever the flow goes. The setting need not be valid
 */
public record Shape<T>(
        String name,
        Supplier<Map<String, Object>> schema,
        Function<Setting, T> reader,
        Function<Setting, List<Scalar>> files) {
    public Shape(String name, Supplier<Map<String, Object>> schema, Function<Setting, T> reader) {
        this(name, schema, reader, setting -> List.of());
    }

    public T read(Setting setting) {
        return reader.apply(setting);
    }

    public <R> Shape<R> map(Function<T, R> conversion) {
        return new Shape<>(name, schema, setting -> conversion.apply(read(setting)), files);
    }

    public Shape<T> named(String other) {
        return new Shape<>(other, schema, reader, files);
    }

    /** For a single value that names a file whenever it passes the test. */
    public Shape<T> namingFileIf(Predicate<Scalar> test) {
        return new Shape<>(
                name,
                schema,
                reader,
                setting -> setting instanceof Scalar value && test.test(value) ? List.of(value) : List.of());
    }

    /** Refuses the values that fail a test. */
    public Shape<T> where(Predicate<T> test, String otherwise) {
        return new Shape<>(
                name,
                schema,
                setting -> {
                    T value = read(setting);
                    if (!test.test(value)) {
                        throw setting.mistake(otherwise);
                    }
                    return value;
                },
                files);
    }
}
