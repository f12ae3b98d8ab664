package fogline.api.io;

import fogline.api.data.Field;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** A format, set up for one source. */
public interface Decoding {
    /** The fields of its records: those declared, in order, or else the format's own. */
    List<Field> fields();

    /**
     * Starts on one stream of bytes, such as a file. Closing the result closes the stream.
     *
     * @param name what messages and {@code $file} call the stream
     */
    Source open(InputStream bytes, String name, ReadContext context) throws IOException;

    /**
     * Whether it can read a file that is still being written. If so, a source that has given a piece can be asked again
     * after its stream has thrown, and a piece knows its position before it is decoded.
     */
    default boolean canFollow() {
        return false;
    }

    /** The position at which to start a file that rotation has put in the place of another; empty for the usual start. */
    default byte[] successor(byte[] positionInOther) {
        return new byte[0];
    }

    /** What the user should know once all input has been decoded, such as a declared key that no record had. */
    default List<String> warnings() {
        return List.of();
    }

    /**
     * The records of some messages, each of which is whole in itself. Each batch has its messages' times of arrival as
     * its times. The work is left to {@link Piece#decode}, and so to all cores.
     */
    Piece messages(List<Message> messages, ReadContext context);
}
