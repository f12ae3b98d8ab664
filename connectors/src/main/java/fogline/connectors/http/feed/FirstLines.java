package fogline.connectors.http.feed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * The first lines of a response of no stated length. A server that sends a document in that way sends it again on each
 * connection, so lines are held back for as long as they repeat those of the response before.
 */
final class FirstLines {
    private static final int ENOUGH_BYTES = 64 << 10;

    /** Lines that take longer than this were made as time passed, so equal ones are new readings. */
    private static final long AT_ONCE_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final long started = System.nanoTime();
    private final List<Payload> earlier;
    private final List<Payload> lines = new ArrayList<>();
    private long bytes;
    private boolean repeating;
    private boolean slow;

    /** @param earlier the {@link #lines} of the response before */
    FirstLines(List<Payload> earlier) {
        this.earlier = earlier;
        repeating = !earlier.isEmpty();
    }

    /** Takes a line, and gives those that are now known to be new. */
    List<Payload> pass(Payload line) {
        if (bytes >= ENOUGH_BYTES) {
            return List.of(line);
        }
        byte[] text = line.bytes();
        int index = lines.size();
        lines.add(line);
        bytes += text.length + 1;
        slow = System.nanoTime() - started > AT_ONCE_NANOS;
        if (!repeating) {
            return List.of(line);
        }
        repeating = !slow
                && index < earlier.size()
                && Arrays.equals(text, earlier.get(index).bytes());
        return repeating ? List.of() : List.copyOf(lines);
    }

    /** Whether so much is the same that the rest need not be read. */
    boolean isLongRepeat() {
        return repeating && bytes >= ENOUGH_BYTES;
    }

    /** Whether the response, if it ends here, is the earlier one again. */
    boolean isRepeat() {
        return repeating && lines.size() == earlier.size();
    }

    /** The lines that are held back. */
    List<Payload> held() {
        return repeating ? lines : List.of();
    }

    /** What to compare the next response with. */
    List<Payload> lines() {
        return slow ? List.of() : lines;
    }
}
