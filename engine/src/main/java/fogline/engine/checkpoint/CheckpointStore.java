package fogline.engine.checkpoint;

import static java.util.Objects.requireNonNull;

import fogline.api.io.Custody;
import fogline.engine.file.FileErrors;
import fogline.engine.runtime.Cut;
import fogline.engine.state.Durable;
import fogline.engine.state.Folders;
import fogline.engine.state.Snapshot;
import fogline.engine.state.SnapshotReader;
import fogline.engine.state.SnapshotWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The checkpoints in a state folder, which it locks against other runs. Each is written, synced, and only then named.
 * The one before the newest is kept too.
 */
public final class CheckpointStore implements Closeable {
    private static final String PREFIX = "checkpoint-";
    private static final Pattern NAME = Pattern.compile(PREFIX + "(\\d{1,18})");
    public static final String LOCK = "lock";

    /** Writes a snapshot. */
    interface Contents {
        Cut write(SnapshotWriter writer) throws IOException;
    }

    private final Path folder;
    private final FileChannel lock;
    private final Custody custody;
    /** Oldest first. */
    private final Deque<Long> numbers;

    private @Nullable Set<String> amending;
    private Snapshot blank = Snapshot.NONE;

    private CheckpointStore(Path folder, FileChannel lock, Custody custody) throws IOException {
        this.folder = folder;
        this.lock = lock;
        this.custody = custody;
        numbers = numbersIn(folder);
    }

    public static Optional<Path> newestIn(Path folder) throws IOException {
        return Optional.ofNullable(numbersIn(folder).peekLast()).map(number -> folder.resolve(PREFIX + number));
    }

    public static List<Path> allIn(Path folder) throws IOException {
        return numbersIn(folder).stream()
                .map(number -> folder.resolve(PREFIX + number))
                .toList();
    }

    /** Whether a run holds this state folder. */
    public static boolean isInUse(Path folder) throws IOException {
        Optional<CheckpointStore> store = tryOpen(folder, Custody.LOCAL);
        if (store.isPresent()) {
            store.get().close();
        }
        return store.isEmpty();
    }

    /** Whether this entry of a state folder is a checkpoint or the lock. */
    public static boolean owns(Path entry) {
        return entry.endsWith(LOCK) || String.valueOf(entry.getFileName()).startsWith(PREFIX);
    }

    static CheckpointStore open(Path folder, Custody custody) throws IOException {
        return tryOpen(folder, custody)
                .orElseThrow(() -> new IOException("another run is using the state folder " + folder
                        + ". Stop it, or give this one its own with --state DIR"));
    }

    static Optional<CheckpointStore> tryOpen(Path folder, Custody custody) throws IOException {
        Optional<FileChannel> lock;
        try {
            lock = Folders.lock(Files.createDirectories(folder).resolve(LOCK));
        } catch (IOException e) {
            throw new IOException(
                    "the state folder cannot be used: " + FileErrors.describe(e) + ". Choose another with --state DIR",
                    e);
        }
        return lock.isEmpty() ? Optional.empty() : Optional.of(new CheckpointStore(folder, lock.get(), custody));
    }

    /** The newest first. */
    List<Path> files() {
        List<Path> files = new ArrayList<>();
        numbers.descendingIterator().forEachRemaining(number -> files.add(file(number)));
        return files;
    }

    /** From now on a checkpoint is the one before, with only these steps' states replaced. The first builds on {@code empty}. */
    void amendOnly(Set<String> steps, Snapshot empty) {
        blank = empty;
        amending = steps;
    }

    Optional<Set<String>> amended() {
        return Optional.ofNullable(amending);
    }

    void add(Contents contents) throws IOException {
        Path draft = folder.resolve("checkpoint" + Durable.DRAFT);
        long number = numbers.isEmpty() ? 1 : numbers.getLast() + 1;
        Cut cut;
        try (FileChannel channel = FileChannel.open(
                draft, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
            SnapshotWriter writer = new SnapshotWriter(Channels.newOutputStream(channel));
            if (amending != null) {
                writer.amend(numbers.isEmpty() ? blank : SnapshotReader.read(file(number - 1)), amending);
            }
            cut = contents.write(writer);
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
        custody.secure();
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

    private static Deque<Long> numbersIn(Path folder) throws IOException {
        return new ArrayDeque<>(Folders.numbers(folder, NAME));
    }
}
