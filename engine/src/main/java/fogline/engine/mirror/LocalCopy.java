package fogline.engine.mirror;

import fogline.engine.file.FileErrors;
import fogline.engine.state.Folders;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A folder for one process's copy of a flow's state. Several processes on a machine each get their own. */
public final class LocalCopy implements Closeable {
    private final Path folder;
    private final FileChannel lock;

    private LocalCopy(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    /** Takes the first of {@code NAME.copy-1}, {@code NAME.copy-2} and so on that is free, and empties it. */
    public static LocalCopy open(Path parent, String name) throws IOException {
        try {
            Files.createDirectories(parent);
            for (int number = 1; ; number++) {
                String copy = name + ".copy-" + number;
                Optional<FileChannel> lock = Folders.lock(parent.resolve(copy + ".lock"));
                if (lock.isPresent()) {
                    Folders.empty(Files.createDirectories(parent.resolve(copy)));
                    return new LocalCopy(parent.resolve(copy), lock.get());
                }
            }
        } catch (IOException e) {
            throw new IOException(
                    "a copy of the state cannot be kept here: " + FileErrors.describe(e)
                            + ". Choose another place with --local DIR",
                    e);
        }
    }

    public Path folder() {
        return folder;
    }

    /** Removes the copy, which is stale once the flow runs elsewhere. */
    public void discard() throws IOException {
        Folders.delete(folder);
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
