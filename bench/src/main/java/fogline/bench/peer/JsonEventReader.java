package fogline.bench.peer;

import fogline.bench.data.Field;
import java.io.InputStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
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
            Stream.of(Field.values())
                    .map(field -> Named.fromString(field.label()))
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
        int place;
        while ((place = parser.nextNameMatchAndToken(NAMES)) >= 0) {
            Field field = fields[place];
            if (field != null) {
                decode(field, event);
            }
        }
        return event;
    }

    private void decode(Field field, Event event) {
        switch (field) {
            case TS -> event.time = parser.getLongValue();
            case DEVICE -> event.device = parser.getString();
            case SITE -> event.site = parser.getString();
            case TEMP -> event.temperature = parser.getDoubleValue();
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
