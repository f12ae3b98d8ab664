package fogline.engine.buffer;

import fogline.engine.state.Durable;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** A few numbers in a file. They fit in one disk sector, so a crash leaves either the old or the new. */
public final class NumbersFile implements Closeable {
    private final Path path;
    private final RandomAccessFile file;
    private long[] values;
    private boolean synced;

    private NumbersFile(Path path, long[] values) throws IOException {
        this.path = path;
        this.values = values;
        this.file = new RandomAccessFile(path.toFile(), "rw");
    }

    /** Reads the file, or creates it with the values given. */
    public static NumbersFile open(Path path, long... initial) throws IOException {
        if (!Files.exists(path)) {
            try {
                Durable.replace(path, Stored.encode(initial));
            } catch (IOException e) {
                throw Stored.unwritable(path, e);
            }
        }
        return new NumbersFile(path, Stored.decode(Files.readAllBytes(path), initial.length, path));
    }

    public synchronized long get(int index) {
        return values[index];
    }

    /** The new values outlast the process, but a power cut only after {@link #sync}. */
    public synchronized void set(long... others) throws IOException {
        if (!Arrays.equals(values, others)) {
            try {
                file.seek(0);
                file.write(Stored.encode(others));
            } catch (IOException e) {
                throw Stored.unwritable(path, e);
            }
            values = others;
            synced = false;
        }
    }

    synchronized void sync() throws IOException {
        try {
            if (!synced) {
                file.getFD().sync();
                synced = true;
            }
        } catch (IOException e) {
            throw Stored.unwritable(path, e);
        }
    }

    @Override
    public synchronized void close() throws IOException {
        try (file) {
            sync();
        }
    }
}
