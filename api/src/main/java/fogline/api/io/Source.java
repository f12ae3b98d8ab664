package fogline.api.io;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Input, cut into pieces. One thread of its own reads it, so it may block. */
public interface Source extends Closeable {
    /**
     * Waits for input and returns what has arrived, without waiting for more. A live source also returns a {@link Pulse}
     * about twice a second, and rides out whatever outage it can.
     *
     * @return null at the end
     * @throws IOException if reading cannot go on; the message is for the user, and names the place and the cause
     */
    @Nullable
    Piece next() throws IOException;

    /** Learns, on another thread, that a checkpoint with this {@link Piece#position} is on disk. */
    default void committed(byte[] position) throws IOException {}

    /** May be called by another thread while {@link #next} waits. */
    @Override
    void close() throws IOException;
}
