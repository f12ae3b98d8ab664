package fogline.connectors.http.listen;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The body of a request as it comes in. A large one waits in a file, so that slow clients hold little memory. */
final class Upload implements Closeable {
    private static final int MOST_IN_MEMORY = 16 << 10;

    private final Path folder;
    private final byte[] buffer = new byte[MOST_IN_MEMORY];
    private int filled;
    private int size;
    private @Nullable FileChannel file;

    Upload(Path folder) {
        this.folder = folder;
    }

    /** Reads a body, and gives false as soon as it is past the limit. */
    boolean receive(InputStream body, long limit, Runnable progressed) throws IOException {
        for (int count; (count = body.read(buffer, filled, buffer.length - filled)) >= 0; ) {
            filled += count;
            size += count;
            if (size > limit) {
                return false;
            } else if (filled == buffer.length) {
                spill();
            }
            progressed.run();
        }
        return true;
    }

    int size() {
        return size;
    }

    byte[] bytes() throws IOException {
        byte[] bytes = new byte[size];
        if (file != null) {
            InputStream spilled = Channels.newInputStream(file.position(0));
            // Small reads, since the JDK keeps a native buffer of each thread's largest.
            for (int start = 0; start < size - filled; start += MOST_IN_MEMORY) {
                spilled.readNBytes(bytes, start, MOST_IN_MEMORY);
            }
        }
        System.arraycopy(buffer, 0, bytes, size - filled, filled);
        return bytes;
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }

    private void spill() throws IOException {
        if (file == null) {
            file = FileChannel.open(
                    Files.createDirectories(folder).resolve(UUID.randomUUID().toString()),
                    StandardOpenOption.CREATE_NEW,
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        Channels.newOutputStream(file).write(buffer);
        filled = 0;
    }
}
