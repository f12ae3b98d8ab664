package fogline.bench.peer;

import java.io.Closeable;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Decodes the events in a stream, and of each only the fields that the workload uses. */
interface EventReader extends Closeable {
    static EventReader of(Task task, InputStream lines) {
        return switch (task.format()) {
            case JSONL -> new JsonEventReader(task, lines);
            case CSV -> new CsvEventReader(task, lines);
        };
    }

    /** A new event, or null at the end. */
    @Nullable
    Event next();
}
