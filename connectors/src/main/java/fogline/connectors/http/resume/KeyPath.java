package fogline.connectors.http.resume;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import fogline.engine.format.JsonSyntax;
import java.util.Arrays;
import java.util.List;

/** Keys that lead to a value in a JSON message. It reads no further than that value, since the source's one thread does this. */
record KeyPath(String text, List<byte[]> quotedKeys) {
    static final int ABSENT = -1;
    static final Shape<KeyPath> SHAPE = Shapes.TEXT
            .where(
                    text -> text.matches("[^.\\[\\]\"\\\\]+(\\.[^.\\[\\]\"\\\\]+)*"),
                    "write keys joined by dots, such as data.id.")
            .map(KeyPath::of)
            .named("keys");

    private static final JsonSyntax JSON = JsonSyntax.ANY_LAYOUT;

    static KeyPath of(String text) {
        return new KeyPath(
                text,
                Arrays.stream(text.split("\\.", -1))
                        .map(key -> ('"' + key + '"').getBytes(UTF_8))
                        .toList());
    }

    /** Where the value starts in bytes that are padded as {@link JsonSyntax} needs; it throws as that does. */
    int find(byte[] json) {
        int at = JSON.skipSpace(json, 0);
        for (int depth = 0; depth < quotedKeys.size() && at != ABSENT; depth++) {
            at = json[at] == '{' ? member(json, at, quotedKeys.get(depth)) : ABSENT;
        }
        return at == ABSENT || json[at] == 'n' ? ABSENT : at;
    }

    private static int member(byte[] json, int object, byte[] key) {
        int at = JSON.open(json, object, 0);
        while (json[at] != '}') {
            int end = JsonSyntax.key(json, at);
            int value = JSON.colon(json, end);
            if (end - at == key.length && Arrays.equals(json, at, end, key, 0, key.length)) {
                return value;
            }
            at = JSON.next(json, JSON.value(json, value, 1), '}');
        }
        return ABSENT;
    }
}
