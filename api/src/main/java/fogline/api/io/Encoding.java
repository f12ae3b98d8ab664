package fogline.api.io;

import fogline.api.data.Batch;
import java.io.IOException;
import java.nio.ByteBuffer;

/** A format, set up for one sink. A stream is the header, the encoded batches with separators between, the footer. */
public interface Encoding {
    /** The bytes of a batch that is not empty, in a buffer backed by an array. Many threads call this at once. */
    ByteBuffer encode(Batch batch);

    default byte[] header() {
        return new byte[0];
    }

    default byte[] separator() {
        return new byte[0];
    }

    default byte[] footer() {
        return new byte[0];
    }

    /** Whether it writes lines, so that a file's header can be shown and its last line can be ended. */
    default boolean isText() {
        return true;
    }

    /** One record as the payload of a message. Many threads call this at once. */
    byte[] message(Batch batch, int row);

    /**
     * Does what {@link #message} needs done first, such as registering a schema. A sink calls it as it connects, on a
     * thread that may wait, and takes a failure as an outage.
     */
    default void prepareMessages() throws IOException {}
}
