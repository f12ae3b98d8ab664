package fogline.cluster.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import fogline.api.data.Names;
import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.api.option.Scalar;
import fogline.api.option.Shape;
import fogline.planner.yaml.YamlText;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;

/** Records as JSON, with names in snake case. What is left out is empty, and an unknown name is a mistake. */
public final class JsonRecords {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(
                    DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
                    DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .changeDefaultNullHandling(nulls -> JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL))
            .build();

    private JsonRecords() {}

    public static byte[] bytes(Object value) {
        return MAPPER.writeValueAsBytes(value);
    }

    public static String text(Object value) {
        return MAPPER.writeValueAsString(value);
    }

    /** With the keys of maps in the order in which they were put. */
    public static String inOrder(Object value) {
        return MAPPER.writer()
                .without(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .writeValueAsString(value);
    }

    /** An object, from names and values in turn. */
    public static Map<String, Object> object(Object... namesAndValues) {
        return YamlText.map(namesAndValues);
    }

    /** Reads what a node wrote. A later release may have added to it. */
    public static <T> T read(byte[] json, Class<T> type) {
        return MAPPER.readerFor(type)
                .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .readValue(json);
    }

    public static <T> T read(String json, Class<T> type) {
        return read(json.getBytes(UTF_8), type);
    }

    /** Reads what a caller sent. A message names the place, and never repeats a value, which may be a password. */
    public static <T> T request(byte[] json, Class<T> type) {
        try {
            return Optional.ofNullable(MAPPER.readValue(json, type))
                    .orElseThrow(() -> Refused.invalid("the body must be a JSON object"));
        } catch (UnrecognizedPropertyException e) {
            List<String> known = e.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .toList();
            throw Refused.invalid(
                    "the body has an unknown key \"" + path(e) + "\". " + Names.hint(e.getPropertyName(), known));
        } catch (JacksonException e) {
            if (e instanceof DatabindException && !e.getPath().isEmpty()) {
                throw Refused.invalid("the body's \"" + path(e)
                        + "\" is missing, or does not hold what it should. See /api/openapi.yaml");
            }
            TokenStreamLocation at = e.getLocation();
            throw Refused.invalid("the body is not a JSON object"
                    + (at == null || at.getColumnNr() < 1
                            ? ""
                            : ", from line " + at.getLineNr() + ", column " + at.getColumnNr()));
        }
    }

    /** Reads the value of a request's key as the same kind of value would be read in a flow. */
    public static <T> T value(String key, String text, Shape<T> shape) {
        try {
            return shape.read(new Scalar(text, text, false, Path.of(""), new Place("", 1, 1, 1)));
        } catch (FlowException e) {
            throw Refused.invalid("\"" + key + "\": " + e.mistakes().get(0).message());
        }
    }

    private static String path(JacksonException error) {
        return error.getPath().stream()
                .map(step ->
                        step.getPropertyName() == null ? Integer.toString(step.getIndex()) : step.getPropertyName())
                .collect(Collectors.joining("."));
    }
}
