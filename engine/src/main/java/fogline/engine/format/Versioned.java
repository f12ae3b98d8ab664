package fogline.engine.format;

import fogline.api.io.CannotResume;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Small things to be stored, such as positions. Their first byte is the version of their layout. */
public final class Versioned {
    private Versioned() {}

    /** Writes what follows the version. */
    public interface Content {
        void write(DataOutputStream out) throws IOException;
    }

    public static byte[] write(int version, Content content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(version);
        try {
            content.write(new DataOutputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Gives what follows the version. */
    public static DataInputStream read(int version, byte[] stored) throws CannotResume {
        if (stored.length == 0 || stored[0] != version) {
            throw new CannotResume("its place was stored with other options, or by another version of Fogline");
        }
        return new DataInputStream(new ByteArrayInputStream(stored, 1, stored.length - 1));
    }
}
