package fogline.bench.peer;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvReader;
import fogline.bench.data.Field;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.NumberInput;

/** FastCSV with a handler that decodes straight from its buffer. The stream must hold no header. */
final class CsvEventReader implements EventReader {
    private final CsvReader<Event> reader;
    private final Iterator<Event> events;

    CsvEventReader(Task task, InputStream lines) {
        reader = CsvReader.builder().build(new Decoder(task), new InputStreamReader(lines, UTF_8));
        events = reader.iterator();
    }

    @Override
    public @Nullable Event next() {
        return events.hasNext() ? events.next() : null;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    private static final class Decoder extends AbstractBaseCsvCallbackHandler<Event> {
        private final @Nullable Field[] fields;
        private Event event = new Event();

        Decoder(Task task) {
            fields = task.fieldsByPlace();
        }

        @Override
        protected void handleField(int place, char[] text, int offset, int length, boolean quoted) {
            Field field = fields[place];
            if (field == null) {
                return;
            }
            switch (field) {
                case TS -> event.time = NumberInput.parseLong(text, offset, length);
                case DEVICE -> event.device = new String(text, offset, length);
                case SITE -> event.site = new String(text, offset, length);
                case TEMP -> event.temperature = NumberInput.parseDouble(text, offset, length, true);
                case VALVE -> event.valve = text[offset] == 't';
                case STATUS -> event.status = new String(text, offset, length);
                case HUMIDITY, PRESSURE, FIRMWARE -> {}
            }
        }

        @Override
        protected Event buildRecord() {
            Event finished = event;
            event = new Event();
            return finished;
        }
    }
}
