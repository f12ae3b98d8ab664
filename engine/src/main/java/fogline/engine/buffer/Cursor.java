package fogline.engine.buffer;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads a {@link Log}. It is quickest when asked for records in order. */
final class Cursor implements Closeable {
    private final Log log;
    private @Nullable SegmentReader reader;
    private long segment;

    Cursor(Log log) {
        this.log = log;
    }

    /** The entry that holds a record, which the log must have. */
    synchronized Entry entryOf(long number) throws IOException {
        SegmentReader from = reader;
        if (from == null || number < from.number() || log.segmentOf(number) != segment) {
            close();
            from = log.reader(number);
            reader = from;
            segment = from.number();
        }
        Entry entry = from.next();
        while (entry.end() <= number) {
            entry = from.next();
        }
        return entry;
    }

    @Override
    public synchronized void close() throws IOException {
        SegmentReader open = reader;
        reader = null;
        if (open != null) {
            open.close();
        }
    }
}
