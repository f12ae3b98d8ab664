package fogline.engine.buffer;

import fogline.api.io.CannotResume;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** What checkpoints have covered of a {@link Spool}'s log, and so what may be deleted. */
final class Bookmark implements Closeable {
    private static final long NONE = -1;

    private final Path folder;
    private final Log log;

    /** The spool's id, and the number that a fresh start reads from. */
    private final NumbersFile memo;

    private final long id;
    private volatile long newest = NONE;
    private volatile long previous = NONE;
    private boolean resumed;

    Bookmark(Path folder, Log log) throws IOException {
        this.folder = folder;
        this.log = log;
        this.memo = NumbersFile.open(folder.resolve("covered"), Stored.newId(), 0);
        this.id = memo.get(0);
    }

    /** The number to read from. */
    long resume(byte @Nullable [] position) throws IOException {
        resumed = position != null;
        long number = position == null ? Math.max(memo.get(1), log.start()) : numberOf(position);
        if (number > log.end()) {
            throw Stored.damaged(folder, "its newest messages are missing");
        }
        if (number < log.start()) {
            throw new CannotResume("the spool " + folder + " no longer has the messages that follow the checkpoint");
        }
        if (!resumed) {
            log.trim(number);
        }
        return number;
    }

    byte[] position(long number) {
        return Stored.encode(id, number);
    }

    /**
     * Trims the log to the checkpoint before this one, which a run may fall back to.
     *
     * @param atEnd tells whether the input ends at a number
     */
    void committed(byte[] position, LongPredicate atEnd) throws IOException {
        long number = numberOf(position);
        previous = newest;
        newest = number;
        // Falling back to a checkpoint from before the first message looks like a fresh start, and must skip nothing.
        if (resumed || previous != NONE || atEnd.test(number)) {
            memo.set(id, number);
        }
        log.trim(previous);
    }

    /** Whether one more checkpoint at this number would be of use, though nothing has been read since the last. */
    boolean wantsCheckpoint(long number, boolean full) {
        return newest == number && previous != number && (full || (previous == NONE && !resumed));
    }

    @Override
    public void close() throws IOException {
        memo.close();
    }

    private long numberOf(byte[] position) throws IOException {
        long[] stored = Stored.decode(position, 2, folder);
        if (stored[0] != id) {
            throw new CannotResume("the spool " + folder + " has been deleted or replaced since the checkpoint");
        }
        return stored[1];
    }
}
