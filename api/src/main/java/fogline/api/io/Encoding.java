package fogline.api.io;

import fogline.api.data.Batch;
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

    /** One record as the payload of a message. Many threads call this at once. */
    default byte[] message(Batch batch, int row) {
        throw new UnsupportedOperationException();
    }
}
