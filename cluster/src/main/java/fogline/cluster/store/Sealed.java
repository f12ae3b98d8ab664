package fogline.cluster.store;

import fogline.engine.format.Versioned;
import fogline.engine.state.Checksum;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** How the store writes a value: a version byte, the contents, and a CRC-32C of both. */
final class Sealed {
    private static final int VERSION = 1;

    private Sealed() {}

    static byte[] write(Versioned.Content content) {
        byte[] body = Versioned.write(VERSION, content);
        return ByteBuffer.allocate(body.length + Integer.BYTES)
                .put(body)
                .putInt(Checksum.of(body))
                .array();
    }

    /** @param what names the value in messages */
    static DataInputStream read(byte[] stored, String what) throws IOException {
        byte[] body = Arrays.copyOf(stored, Math.max(0, stored.length - Integer.BYTES));
        if (body.length == 0 || ByteBuffer.wrap(stored).getInt(body.length) != Checksum.of(body)) {
            throw new IOException(what + " is damaged");
        }
        if (body[0] != VERSION) {
            throw new IOException(what + " was written by another version of Fogline");
        }
        return Versioned.read(VERSION, body);
    }

    /** A count, and then each name with a length and that many bytes. */
    static void writeMap(DataOutputStream out, Map<String, byte[]> map) throws IOException {
        out.writeInt(map.size());
        for (Map.Entry<String, byte[]> entry : new TreeMap<>(map).entrySet()) {
            out.writeUTF(entry.getKey());
            out.writeInt(entry.getValue().length);
            out.write(entry.getValue());
        }
    }

    static Map<String, byte[]> readMap(DataInputStream in) throws IOException {
        Map<String, byte[]> map = new TreeMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            map.put(in.readUTF(), in.readNBytes(in.readInt()));
        }
        return map;
    }
}
