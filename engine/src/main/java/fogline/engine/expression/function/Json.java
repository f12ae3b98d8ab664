package fogline.engine.expression.function;

import fogline.engine.value.BadValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Takes JSON texts apart. A part is a slice of the text, so its numbers keep all their digits. */
final class Json {
    private static final JsonFactory FACTORY = new JsonFactory();

    private Json() {}

    /** Whether the text is exactly one JSON value. */
    static boolean isValid(String text) {
        try (JsonParser parser = parser(text)) {
            if (parser.nextToken() == null) {
                return false;
            }
            parser.skipChildren();
            return parser.nextToken() == null;
        } catch (JacksonException e) {
            return false;
        }
    }

    static boolean isArray(String json) {
        return json.stripLeading().startsWith("[");
    }

    /** The first value under this key, or null if there is none. */
    static @Nullable String member(String json, String key) {
        return read(json, parser -> {
                    if (parser.currentToken() == JsonToken.START_OBJECT) {
                        while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
                            parser.nextToken();
                            if (key.equals(parser.currentName())) {
                                return Optional.of(slice(json, parser));
                            }
                            parser.skipChildren();
                        }
                    }
                    return Optional.<String>empty();
                })
                .orElse(null);
    }

    /** An element, counting from 0, or from the end if negative; null if there is none. */
    static @Nullable String element(String json, long index) {
        List<String> elements = elements(json);
        long position = index < 0 ? elements.size() + index : index;
        return position >= 0 && position < elements.size() ? elements.get((int) position) : null;
    }

    /** None unless it is an array. */
    static List<String> elements(String json) {
        return read(json, parser -> {
            List<String> elements = new ArrayList<>();
            if (parser.currentToken() == JsonToken.START_ARRAY) {
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    elements.add(slice(json, parser));
                }
            }
            return elements;
        });
    }

    /** None unless it is an object. */
    static List<String> keys(String json) {
        return read(json, parser -> {
            List<String> keys = new ArrayList<>();
            while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
                keys.add(parser.currentName());
                parser.nextToken();
                parser.skipChildren();
            }
            return keys;
        });
    }

    /** A string's content, null for JSON's null, and anything else as it is. */
    static @Nullable String text(String json) {
        String value = json.strip();
        if (value.startsWith("\"")) {
            return read(value, JsonParser::getString);
        }
        return value.equals("null") ? null : value;
    }

    static String typeName(String json) {
        return read(json, parser -> switch (parser.currentToken()) {
            case START_OBJECT -> "OBJECT";
            case START_ARRAY -> "ARRAY";
            case VALUE_STRING -> "VARCHAR";
            case VALUE_NUMBER_INT -> parser.getString().startsWith("-") ? "BIGINT" : "UBIGINT";
            case VALUE_NUMBER_FLOAT -> "DOUBLE";
            case VALUE_TRUE, VALUE_FALSE -> "BOOLEAN";
            default -> "NULL";
        });
    }

    /** Passes the value that starts at the current token, and gives its text. */
    private static String slice(String json, JsonParser parser) {
        int from = (int) parser.currentTokenLocation().getCharOffset();
        parser.skipChildren();
        parser.finishToken();
        return json.substring(from, (int) parser.currentLocation().getCharOffset());
    }

    private static <T> T read(String json, Function<JsonParser, T> reader) {
        try (JsonParser parser = parser(json)) {
            parser.nextToken();
            return reader.apply(parser);
        } catch (JacksonException e) {
            throw BadValue.of(json, "is too deep or too long to take apart as JSON");
        }
    }

    private static JsonParser parser(String text) {
        return FACTORY.createParser(ObjectReadContext.empty(), text.toCharArray());
    }
}
