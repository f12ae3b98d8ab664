package fogline.engine.state;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * A snapshot as a file: {@link #MAGIC}, {@link #VERSION} as four bytes, then frames. A frame is its length, the CRC-32C of
 * its content, and the content, whose first byte is its kind.
 */
final class SnapshotFormat {
    static final byte[] MAGIC = "Fogline checkpoint\n".getBytes(UTF_8);
    static final int VERSION = 1;
    static final int FRAME_HEADER = 2 * Integer.BYTES;

    /** The flow's fingerprint, whether it can resume, and its three counts. */
    static final byte FLOW = 'F';
    /** A step's name, fingerprint, watermarks and connector's bytes. */
    static final byte STEP = 'S';
    /** Rows of the step before: the table's name, its key columns, and a batch. */
    static final byte ROWS = 'R';
    /** Shows that nothing is cut off. */
    static final byte END = 'E';

    private SnapshotFormat() {}
}
