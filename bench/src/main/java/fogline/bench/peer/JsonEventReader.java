package fogline.bench.peer;

import fogline.bench.data.Field;
import fogline.bench.data.Twist;
import java.io.InputStream;
import java.time.LocalDate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.io.NumberInput;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.sym.PropertyNameMatcher;
import tools.jackson.core.util.Named;

/** Jackson at its fastest: one streaming parser over bytes, with names matched before they become strings. */
final class JsonEventReader implements EventReader {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .build();
    // Unused names are matched too, since an unknown one costs a look-up in the symbol table.
    private static final PropertyNameMatcher NAMES = JSON.constructNameMatcher(
            Stream.concat(Stream.of(Field.values()).map(Field::label), Twist.addedNames().stream())
                    .map(Named::fromString)
                    .toList(),
            false);

    private final JsonParser parser;
    private final @Nullable Field[] fields;

    JsonEventReader(Task task, InputStream lines) {
        parser = JSON.createParser(ObjectReadContext.empty(), lines);
        fields = task.fieldsByPlace();
    }

    JsonEventReader(@Nullable Field[] fields, byte[] message) {
        parser = JSON.createParser(ObjectReadContext.empty(), message);
        this.fields = fields;
    }

    @Override
    public @Nullable Event next() {
        if (parser.nextToken() == null) {
            return null;
        }
        Event event = new Event();
        readMembers(event);
        return event;
    }

    private void readMembers(Event event) {
        int place;
        while ((place = parser.nextNameMatchAndToken(NAMES)) >= 0) {
            if (place < fields.length) {
                Field field = fields[place];
                if (field != null) {
                    decode(field, event);
                }
            } else if (place == fields.length) {
                readMembers(event);
            } else {
                parser.skipChildren();
            }
        }
    }

    /** By place, which is several times as fast as {@code Instant.parse}, and checks nothing. */
    private long isoMillis() {
        char[] text = parser.getStringCharacters();
        int at = parser.getStringOffset();
        long day = LocalDate.of(number(text, at, 4), number(text, at + 5, 2), number(text, at + 8, 2))
                .toEpochDay();
        long second =
                ((day * 24 + number(text, at + 11, 2)) * 60 + number(text, at + 14, 2)) * 60 + number(text, at + 17, 2);
        return second * 1_000 + (text[at + 19] == '.' ? number(text, at + 20, 3) : 0);
    }

    private static int number(char[] text, int from, int digits) {
        return NumberInput.parseInt(text, from, digits);
    }

    private boolean isText() {
        return parser.currentToken() == JsonToken.VALUE_STRING;
    }

    private void decode(Field field, Event event) {
        switch (field) {
            case TS -> event.time = isText() ? isoMillis() : parser.getLongValue();
            case DEVICE -> event.device = parser.getString();
            case SITE -> event.site = parser.getString();
            case TEMP -> event.temperature = isText() ? Double.NaN : parser.getDoubleValue();
            case VALVE -> event.valve = parser.getBooleanValue();
            case STATUS -> event.status = parser.getString();
            case HUMIDITY, PRESSURE, FIRMWARE -> {}
        }
    }

    @Override
    public void close() {
        parser.close();
    }
}
