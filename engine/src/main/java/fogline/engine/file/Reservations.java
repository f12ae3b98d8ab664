package fogline.engine.file;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The files that one sink has taken, which no other in this process may write to. Locks of the file system cannot say
 * this, since they end whenever the file is closed, and a sink has more files than it can keep open.
 */
final class Reservations implements Closeable {
    private static final Map<Path, Reservations> HOLDERS = new ConcurrentHashMap<>();

    void add(Path file) throws IOException {
        if (HOLDERS.putIfAbsent(file.toAbsolutePath().normalize(), this) != null) {
            throw new IOException(
                    file + " is written by another step too. Use one \"write\" step with several inputs in \"from\"");
        }
    }

    @Override
    public void close() {
        HOLDERS.values().removeIf(this::equals);
    }
}
