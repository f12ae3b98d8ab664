package fogline.engine.file;

import java.io.Closeable;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import org.jspecify.annotations.Nullable;

/** A part of a file, mapped into memory. Copying from it takes as little as a fifth of the time of a read. */
final class MappedWindow implements Closeable {
    static final int BYTES = 4 << 20;

    /** Java 17 can unmap only through Unsafe, of which Java 24 and later warn unless it is allowed. */
    private static final boolean CAN_UNMAP =
            Runtime.version().feature() < 24 || "allow".equals(System.getProperty("sun.misc.unsafe.memory.access"));

    private final FileChannel file;
    private final ByteBuffer bytes;

    private MappedWindow(FileChannel file, ByteBuffer bytes) {
        this.file = file;
        this.bytes = bytes;
    }

    /** Gives null if the file has to be read, as on some remote file systems. */
    static @Nullable MappedWindow of(FileChannel file, long start) {
        try {
            return CAN_UNMAP ? new MappedWindow(file, file.map(FileChannel.MapMode.READ_ONLY, start, BYTES)) : null;
        } catch (IOException | UnsupportedOperationException e) {
            return null;
        }
    }

    boolean isUsedUp() {
        return !bytes.hasRemaining();
    }

    /** Copies the next bytes, which lie at this position of the file, and gives how many. */
    int copy(long position, byte[] into, int from, int most) throws IOException {
        int count = Math.min(most, bytes.remaining());
        // What has been cut off a file reads as a fault or as zeros, and it may be cut during the copy.
        requireSize(file, position + count);
        try {
            bytes.get(into, from, count);
            requireSize(file, position + count);
        } catch (InternalError fault) {
            throw new IOException("it was shortened, or its disk failed, while it was being read", fault);
        }
        return count;
    }

    /** Unmaps it now. Left to the collector, windows would pile up in the process's memory. */
    @Override
    public void close() {
        try {
            Field only = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
            only.setAccessible(true);
            only.getType().getMethod("invokeCleaner", ByteBuffer.class).invoke(only.get(null), bytes);
        } catch (ReflectiveOperationException e) {
            // The collector will do it.
        }
    }

    static void requireSize(FileChannel file, long least) throws IOException {
        if (file.size() < least) {
            throw new IOException("it was shortened while it was being read");
        }
    }
}
