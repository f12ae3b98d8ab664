package fogline.engine.journal;

import fogline.engine.state.Folders;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;

/** A locked file that tells readers that the flow is running. The system lifts the lock however the process ends. */
record RunningLock(Path file, FileChannel lock) implements Closeable {
    private static final String PREFIX = "writer-";

    /** The caller has the state folder to itself. */
    static RunningLock announce(Path folder) throws IOException {
        for (Path stale : filesIn(folder)) {
            Files.delete(stale);
        }
        Path file = ownFile(folder);
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        // It waits, since a reader may be trying the lock.
        var unused = channel.lock();
        return new RunningLock(file, channel);
    }

    static boolean isIn(Path folder) throws IOException {
        for (Path file : filesIn(folder)) {
            // Opening and closing a file would lift this process's own lock on it.
            if (file.equals(ownFile(folder)) || isLocked(file)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            Files.deleteIfExists(file);
        }
    }

    private static synchronized boolean isLocked(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ)) {
            return channel.tryLock(0, Long.MAX_VALUE, true) == null;
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    private static Path ownFile(Path folder) {
        ProcessHandle self = ProcessHandle.current();
        return folder.resolve(PREFIX + self.pid() + "-"
                + self.info().startInstant().map(Instant::toEpochMilli).orElse(0L));
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        return Folders.entries(folder).stream()
                .filter(entry -> String.valueOf(entry.getFileName()).startsWith(PREFIX))
                .toList();
    }
}
