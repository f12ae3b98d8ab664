package fogline.engine.buffer;

import fogline.engine.state.Checksum;
import java.io.DataInput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Some records of a {@link Log}. On disk it is a checksum of the rest, the length of the bytes, the first number, the
 * count, and the bytes.
 */
record Entry(long first, int count, byte[] bytes) {
    private static final int HEAD = 3 * Integer.BYTES + Long.BYTES;

    long end() {
        return first + count;
    }

    int storedSize() {
        return HEAD + bytes.length;
    }

    byte[] encode() {
        ByteBuffer out = ByteBuffer.allocate(storedSize());
        out.putInt(0).putInt(bytes.length).putLong(first).putInt(count).put(bytes);
        return out.putInt(0, Checksum.of(out.array(), Integer.BYTES, storedSize()))
                .array();
    }

    /**
     * Reads the entry that should come next.
     *
     * @param available how many bytes the input has left
     * @return null unless it is there, whole and unharmed
     */
    static @Nullable Entry read(DataInput in, long available, long first) throws IOException {
        if (available < HEAD) {
            return null;
        }
        ByteBuffer head = ByteBuffer.allocate(HEAD);
        in.readFully(head.array());
        int checksum = head.getInt();
        int length = head.getInt();
        if (length < 0 || length > available - HEAD || head.getLong() != first) {
            return null;
        }
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        CRC32C crc = new CRC32C();
        crc.update(head.array(), Integer.BYTES, HEAD - Integer.BYTES);
        crc.update(bytes);
        return (int) crc.getValue() == checksum ? new Entry(first, head.getInt(), bytes) : null;
    }
}
