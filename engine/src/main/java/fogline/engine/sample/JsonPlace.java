package fogline.engine.sample;

import fogline.api.data.Type;
import fogline.engine.format.csv.DecimalMark;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Everything that the records of a JSON sample hold in one place, such as under one key. */
final class JsonPlace {
    /** Keys beyond these many are not looked at. */
    static final int MOST_KEYS = 1000;

    private final Map<String, JsonPlace> members = new LinkedHashMap<>();
    private final List<String> scalars = new ArrayList<>();
    private @Nullable JsonPlace elements;
    private int objects;
    private int arrays;
    private int strings;
    private int longestArray;

    /** Takes in the value that starts at the parser's current token. */
    void add(JsonParser parser) {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            addObject(parser);
        } else if (token == JsonToken.START_ARRAY) {
            addArray(parser);
        } else if (token != JsonToken.VALUE_NULL) {
            scalars.add(parser.getString());
            strings += token == JsonToken.VALUE_STRING ? 1 : 0;
        }
    }

    /** The keys of its objects, in order of first appearance. */
    Map<String, JsonPlace> members() {
        return members;
    }

    /** The elements of all its arrays. */
    JsonPlace elements() {
        return elements == null ? new JsonPlace() : elements;
    }

    int objects() {
        return objects;
    }

    int longestArray() {
        return longestArray;
    }

    boolean holdsOnlyObjects() {
        return objects > 0 && arrays == 0 && scalars.isEmpty();
    }

    /** The type that holds all of its values whole. */
    Guess guess(String name) {
        if (objects > 0 || (arrays > 0 && (!scalars.isEmpty() || elements == null))) {
            return Guess.of(Type.JSON, objects + arrays + scalars.size());
        } else if (arrays > 0) {
            return elements().guess(name).inArray();
        }
        return strings == scalars.size()
                ? TypeGuess.ofStrings(name, scalars)
                : TypeGuess.ofCells(name, scalars, DecimalMark.POINT);
    }

    private void addObject(JsonParser parser) {
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
            parser.nextToken();
            if (members.size() < MOST_KEYS || members.containsKey(key)) {
                members.computeIfAbsent(key, absent -> new JsonPlace()).add(parser);
            } else {
                parser.skipChildren();
            }
        }
        objects++;
    }

    private void addArray(JsonParser parser) {
        arrays++;
        for (int length = 1; parser.nextToken() != JsonToken.END_ARRAY; length++) {
            elements = elements();
            elements.add(parser);
            longestArray = Math.max(longestArray, length);
        }
    }
}
