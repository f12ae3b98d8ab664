package fogline.api.option;

import fogline.api.data.Names;
import fogline.api.data.Type;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** The usual shapes of options. {@link Quantities} has those of numbers. */
public final class Shapes {
    /** Text that keeps its place, so that a later check can point at it. */
    public static final Shape<Scalar> SCALAR =
            new Shape<>("text", () -> Map.of("type", List.of("string", "number", "boolean")), Shapes::scalar);

    public static final Shape<String> TEXT = SCALAR.map(Scalar::text);
    public static final Shape<Scalar> FIELD = SCALAR.named("field");
    public static final Shape<Scalar> EXPRESSION = SCALAR.named("expression");

    /** The path of a file that a step needs. The file travels to a site, and is mounted in a container. */
    public static final Shape<Scalar> FILE = SCALAR.named("path").namingFileIf(value -> true);

    public static final Shape<Boolean> FLAG = choice(List.of("true", "false")).map("true"::equals);
    public static final Shape<ZoneId> ZONE = SCALAR.map(Shapes::zone).named("time zone");
    public static final Shape<Type> TYPE = SCALAR.map(Shapes::type).named("type");

    private Shapes() {}

    /** One of these words, in any letter case. */
    public static Shape<String> choice(List<String> words) {
        return new Shape<>(String.join(" or ", words), () -> choiceSchema(words), setting -> {
            Scalar word = scalar(setting);
            int index = Names.indexOf(words, word.text());
            if (index < 0) {
                throw word.mistake(word + " is not a choice here. " + Names.hint(word.text(), words));
            }
            return words.get(index);
        });
    }

    /** One of an enum's constants, by its name in lower case. */
    public static <E extends Enum<E>> Shape<E> choice(E[] constants) {
        List<String> words =
                Arrays.stream(constants).map(each -> Names.fold(each.name())).toList();
        return choice(words).map(word -> constants[words.indexOf(word)]);
    }

    /** A list, or one item alone. */
    public static <T> Shape<List<T>> listOf(Shape<T> item) {
        return new Shape<>(
                "list of " + item.name(),
                () -> anyOf(
                        item.schema().get(),
                        Map.of("type", "array", "items", item.schema().get())),
                setting -> readEach(setting.items(), item::read),
                setting -> filesIn(setting.items().stream(), item));
    }

    /** A map whose keys the user chooses. */
    public static <T> Shape<List<Named<T>>> mapOf(Shape<T> value) {
        return new Shape<>(
                "map of name to " + value.name(),
                () -> Map.of(
                        "type", "object", "additionalProperties", value.schema().get()),
                setting -> readEach(
                        mapping(setting).entries(), entry -> new Named<>(entry.key(), value.read(entry.value()))),
                setting -> filesIn(setting.entries().stream().map(Named::value), value));
    }

    /** A map of further options. */
    public static Shape<Options> group(Declaration declaration) {
        return new Shape<>(
                declaration.name(),
                declaration::schema,
                setting -> {
                    Mistakes mistakes = new Mistakes();
                    Options options = declaration.read(setting, mistakes);
                    mistakes.throwIfAny();
                    return options;
                },
                declaration::filesIn);
    }

    /** One shape where a map is written, and another for anything else. */
    public static <T> Shape<T> mapOr(Shape<T> map, Shape<T> other) {
        return new Shape<>(
                map.name() + ", or " + other.name(),
                () -> anyOf(map.schema().get(), other.schema().get()),
                setting -> (setting instanceof Setting.Mapping ? map : other).read(setting),
                setting -> (setting instanceof Setting.Mapping ? map : other)
                        .files()
                        .apply(setting));
    }

    /** The setting as a map, where nothing at all counts as an empty one. */
    public static Setting.Mapping mapping(Setting setting) {
        if (setting instanceof Scalar scalar && scalar.isNull()) {
            return new Setting.Mapping(List.of(), setting.place());
        }
        if (setting instanceof Setting.Mapping mapping) {
            return mapping;
        }
        throw setting.mistake("expected a map here, such as {name: value}.");
    }

    /** The JSON Schema of what fits either. */
    public static Map<String, Object> anyOf(Map<String, Object> one, Map<String, Object> other) {
        return Map.of("anyOf", List.of(one, other));
    }

    private static Map<String, Object> choiceSchema(List<String> words) {
        Map<String, Object> variable = Map.of("type", "string", "pattern", "\\$\\{");
        Stream<Object> booleans = words.contains("true") ? Stream.of(true, false) : Stream.empty();
        return anyOf(Map.of("enum", Stream.concat(booleans, words.stream()).toList()), variable);
    }

    private static List<Scalar> filesIn(Stream<Setting> settings, Shape<?> shape) {
        return settings.map(shape.files()).flatMap(List::stream).toList();
    }

    private static <S, T> List<T> readEach(List<S> settings, Function<S, T> reader) {
        Mistakes mistakes = new Mistakes();
        List<T> values = new ArrayList<>();
        for (S setting : settings) {
            mistakes.attempt(() -> reader.apply(setting)).ifPresent(values::add);
        }
        mistakes.throwIfAny();
        return values;
    }

    private static Scalar scalar(Setting setting) {
        if (!(setting instanceof Scalar scalar)) {
            String found = setting instanceof Setting.Mapping ? "map" : "list";
            throw setting.mistake("expected one value here, not a " + found + ". If it is text, add quotes.");
        }
        if (scalar.plain() && scalar.written().isEmpty()) {
            throw scalar.mistake("a value is missing here. If the text before it has a comma, add quotes around it.");
        }
        return scalar;
    }

    private static ZoneId zone(Scalar name) {
        try {
            return ZoneId.of(name.text());
        } catch (DateTimeException e) {
            throw name.mistake(name + " is not a time zone. "
                    + Names.nearest(name.text(), new TreeSet<>(ZoneId.getAvailableZoneIds()))
                            // Abbreviations that differ by a letter may be continents apart.
                            .filter(nearest -> nearest.contains("/") || nearest.equalsIgnoreCase(name.text()))
                            .map(nearest -> "Did you mean \"" + nearest + "\"?")
                            .orElse("Write one such as Europe/Berlin, UTC or +02:00."));
        }
    }

    private static Type type(Scalar name) {
        String text = Names.fold(name.text());
        if (text.startsWith("array<") && text.endsWith(">")) {
            return Type.arrayOf(type(name.withText(text.substring("array<".length(), text.length() - 1))));
        }
        for (Type type : Type.SCALARS) {
            if (type.toString().equals(text)) {
                return type;
            }
        }
        String likely = switch (text) {
            case "int", "integer", "bigint" -> "long";
            case "float", "number", "real", "decimal" -> "double";
            case "text", "varchar" -> "string";
            case "date", "datetime" -> "timestamp";
            default -> text;
        };
        List<String> known = Stream.concat(Type.SCALARS.stream().map(Type::toString), Stream.of("array<T>"))
                .toList();
        throw name.mistake(name + " is not a type. " + Names.hint(likely, known));
    }
}
