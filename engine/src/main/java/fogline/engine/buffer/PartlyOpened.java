package fogline.engine.buffer;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;

/** Closes the parts of something that could not be opened whole. */
public final class PartlyOpened implements Closeable {
    private final Deque<Closeable> parts = new ArrayDeque<>();

    public <T extends Closeable> T add(T part) {
        parts.push(part);
        return part;
    }

    /** The parts now belong to the whole. */
    public <T> T done(T whole) {
        parts.clear();
        return whole;
    }

    @Override
    public void close() throws IOException {
        for (Closeable part : parts) {
            part.close();
        }
    }
}
