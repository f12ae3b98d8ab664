package fogline.api.io;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Input, cut into pieces. One thread of its own reads it, so it may block. */
public interface Source extends Closeable {
    /**
     * Waits for input and returns what has arrived, without waiting for more.
     *
     * @return null at the end
     * @throws IOException if reading cannot go on; the message is for the user, and names the place and the cause
     */
    @Nullable
    Piece next() throws IOException;
}
