package fogline.engine.runtime;

import fogline.api.data.Origin;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The events that wait for a stage. */
final class Inbox {
    private static final long CAPACITY = 1 << 20;
    /** Small events are handed over together, up to this size, so that scheduling costs little beside the work. */
    private static final long TASK_BYTES = 64 << 10;
    /** The memory of an event's own objects. */
    static final long OVERHEAD = 256;

    record Entry(int input, Event event, long bytes, long addedAt) {}

    private final ArrayDeque<Entry> entries = new ArrayDeque<>();
    final Crowding crowding = new Crowding();
    private long bytes;
    private Origin.@Nullable Text lastText;

    void add(int input, Event event) {
        long size = OVERHEAD + event.bytesHeld();
        Origin origin = event instanceof Event.Rows rows
                ? rows.batch().origin()
                : event instanceof Event.Arrived arrived ? arrived.batch().origin() : null;
        // Slices of one batch share its input text, which is counted with the first of them.
        if (origin != null && origin.text() != lastText) {
            lastText = origin.text();
            size += lastText.bytesHeld();
        }
        entries.add(new Entry(input, event, size, System.nanoTime()));
        bytes += size;
        crowding.set(isHalfFull());
    }

    /** The events of one task. */
    List<Entry> take() {
        List<Entry> taken = new ArrayList<>();
        long before = bytes;
        while (!entries.isEmpty()
                && (before - bytes < TASK_BYTES || entries.getFirst().event() instanceof Event.Time)) {
            bytes -= entries.getFirst().bytes();
            taken.add(entries.removeFirst());
        }
        crowding.set(isHalfFull());
        return taken;
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    boolean holdsLittle() {
        return bytes < Scheduler.LITTLE_BYTES;
    }

    boolean isFull() {
        return bytes >= CAPACITY;
    }

    boolean isHalfFull() {
        return bytes >= CAPACITY / 2;
    }
}
