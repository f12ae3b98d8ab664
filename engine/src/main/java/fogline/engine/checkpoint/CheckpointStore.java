package fogline.engine.checkpoint;

import static java.util.Objects.requireNonNull;

import fogline.engine.file.FileErrors;
import fogline.engine.runtime.Cut;
import fogline.engine.state.Durable;
import fogline.engine.state.SnapshotWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/**
 * The checkpoints in a state folder, which it locks against other runs. Each is written, synced, and only then named.
 * The one before the newest is kept too.
 */
final class CheckpointStore implements Closeable {
    private static final String PREFIX = "checkpoint-";

    /** Writes a snapshot. */
    interface Contents {
        Cut write(SnapshotWriter writer) throws IOException;
    }

    private final Path folder;
    private final FileChannel lock;
    /** Oldest first. */
    private final Deque<Long> numbers = new ArrayDeque<>();

    private CheckpointStore(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
        Arrays.stream(requireNonNull(folder.toFile().list()))
                .filter(name -> name.startsWith(PREFIX)
                        && name.length() > PREFIX.length()
                        && name.substring(PREFIX.length()).chars().allMatch(Character::isDigit))
                .map(name -> Long.valueOf(name.substring(PREFIX.length())))
                .sorted()
                .forEach(numbers::add);
    }

    static CheckpointStore open(Path folder) throws IOException {
        FileChannel lock;
        try {
            Files.createDirectories(folder);
            lock = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw new IOException(
                    "the state folder cannot be used: " + FileErrors.describe(e) + ". Choose another with --state DIR",
                    e);
        }
        if (!tryLock(lock)) {
            lock.close();
            throw new IOException("another run is using the state folder " + folder
                    + ". Stop it, or give this one its own with --state DIR");
        }
        return new CheckpointStore(folder, lock);
    }

    /** The newest first. */
    List<Path> files() {
        List<Path> files = new ArrayList<>();
        numbers.descendingIterator().forEachRemaining(number -> files.add(file(number)));
        return files;
    }

    void add(Contents contents) throws IOException {
        Path draft = folder.resolve("checkpoint.draft");
        long number = numbers.isEmpty() ? 1 : numbers.getLast() + 1;
        Cut cut;
        try (FileChannel channel = FileChannel.open(
                draft, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
            cut = contents.write(new SnapshotWriter(Channels.newOutputStream(channel)));
            cut.sync();
            channel.force(false);
        } catch (IOException | UncheckedIOException e) {
            Files.deleteIfExists(draft);
            String cause = FileErrors.describe(
                    e instanceof UncheckedIOException unchecked
                            ? requireNonNull(unchecked.getCause())
                            : (IOException) e);
            throw new IOException(
                    "a checkpoint cannot be written to " + folder + ": " + cause
                            + ". The same command resumes from the last one",
                    e);
        }
        Files.move(draft, file(number), StandardCopyOption.ATOMIC_MOVE);
        numbers.add(number);
        Durable.syncFolder(folder);
        cut.committed();
        keepNewest(2);
    }

    /** The oldest go first, so that a crash in between never leaves a stale one as the newest. */
    void keepNewest(int count) throws IOException {
        while (numbers.size() > count) {
            Files.deleteIfExists(file(numbers.removeFirst()));
        }
        if (count == 0) {
            Durable.syncFolder(folder);
        }
    }

    void dropNewest() throws IOException {
        Files.delete(file(numbers.removeLast()));
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private Path file(long number) {
        return folder.resolve(PREFIX + number);
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        }
    }
}
