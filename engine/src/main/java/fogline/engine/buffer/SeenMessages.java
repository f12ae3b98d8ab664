package fogline.engine.buffer;

import fogline.api.io.Message;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the latest messages of a {@link Spool}, also after the spool has deleted them. A message is remembered
 * exactly if it was stored: sightings are written before the spool is trimmed, and those that a crash has cost are made
 * again from the spool. One thread must add all of the spool's messages, each just after its call of {@link #add}.
 *
 * <p>An entry of its log is a {@link Stored} list: the subject, the spool's number after the messages that it covers, the
 * first and the highest position so far, and a position and an id for each message.
 */
public final class SeenMessages implements Closeable {
    private static final long NONE = -1;
    private static final int HEAD = 4;
    private static final long CAPACITY = 32 << 20;

    /**
     * What has been seen.
     *
     * @param first the position of the first message since the fresh start
     * @param ids those of the latest messages, sorted
     */
    @SuppressWarnings("ArrayRecordComponent") // There may be millions.
    public record Summary(long first, long highest, long[] ids) {}

    private final Path folder;
    private final Log log;
    private final Spool spool;
    private final long subject;
    private final long span;

    /** The highest position as of each entry of the log. */
    private final NavigableMap<Long, Long> highestByEntry = new TreeMap<>();

    /** A position and an id for each message from {@link #covered} on. */
    private long[] unwritten = new long[256];

    private int filled;
    private long covered;
    private long first = NONE;
    private long highestWritten = NONE;
    private boolean closed;

    private SeenMessages(Path folder, Log log, Spool spool, long subject, long span) {
        this.folder = folder;
        this.log = log;
        this.spool = spool;
        this.subject = subject;
        this.span = span;
    }

    /**
     * Opens it before the spool is read or added to.
     *
     * @param subject stands for the stream and the meaning of its positions. What was seen of another is forgotten
     * @param span how far behind the highest position a message is still remembered
     * @param sight gives null for a message that has no position
     */
    public static SeenMessages open(
            Path folder, Spool spool, long subject, long span, Function<Message, @Nullable Sighting> sight)
            throws IOException {
        try (PartlyOpened opening = new PartlyOpened()) {
            SeenMessages seen = new SeenMessages(folder, opening.add(Log.open(folder, CAPACITY)), spool, subject, span);
            seen.recover(sight);
            spool.beforeTrimming(seen::save);
            return opening.done(seen);
        }
    }

    /** Notes the message that the spool gets next; null if it has no position. */
    public synchronized void add(@Nullable Sighting sighting) {
        if (filled == unwritten.length) {
            unwritten = Arrays.copyOf(unwritten, 2 * filled);
        }
        unwritten[filled++] = sighting == null ? NONE : sighting.position();
        unwritten[filled++] = sighting == null ? 0 : sighting.id();
    }

    /** Empty if no message has had a position. */
    public synchronized Optional<Summary> summary() throws IOException {
        long highest = highestAfter(filled);
        if (highest == NONE) {
            return Optional.empty();
        }
        LongStream.Builder ids = LongStream.builder();
        try (Cursor cursor = new Cursor(log)) {
            for (long number : highestByEntry.keySet()) {
                long[] entry = read(cursor, number);
                addIds(entry, HEAD, entry.length, highest, ids);
            }
        }
        addIds(unwritten, 0, filled, highest, ids);
        return Optional.of(
                new Summary(firstAfter(filled), highest, ids.build().sorted().toArray()));
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        log.close();
    }

    private void recover(Function<Message, @Nullable Sighting> sight) throws IOException {
        long[] last = {};
        try (Cursor cursor = new Cursor(log)) {
            for (long number = log.start(); number < log.end(); number++) {
                last = read(cursor, number);
                highestByEntry.put(number, last[3]);
            }
        }
        if (spool.startsAfresh() || last.length == 0 || last[0] != subject || last[1] > spool.stored()) {
            log.clear();
            highestByEntry.clear();
            // The unread messages of another subject say nothing of this one.
            covered = last.length == 0 ? spool.firstUnread() : spool.stored();
            write(0);
        } else {
            covered = Math.max(last[1], spool.oldest());
            first = last[2];
            highestWritten = last[3];
        }
        spool.reread(covered, message -> add(sight.apply(message)));
    }

    private synchronized void save() throws IOException {
        int count = (int) Math.min(filled, 2 * (spool.stored() - covered));
        if (count > 0 && !closed) {
            write(count);
        }
    }

    private void write(int count) throws IOException {
        first = firstAfter(count);
        highestWritten = highestAfter(count);
        covered += count / 2;
        long[] entry = Arrays.copyOf(new long[] {subject, covered, first, highestWritten}, HEAD + count);
        System.arraycopy(unwritten, 0, entry, HEAD, count);
        filled -= count;
        System.arraycopy(unwritten, count, unwritten, 0, filled);

        highestByEntry.put(log.end(), highestWritten);
        log.append(1, Stored.encode(entry));
        log.sync();
        while (highestByEntry.size() > 1
                && isForgotten(highestByEntry.firstEntry().getValue(), highestWritten)) {
            highestByEntry.pollFirstEntry();
        }
        log.trim(highestByEntry.firstKey());
    }

    private long[] read(Cursor cursor, long number) throws IOException {
        return Stored.decode(cursor.entryOf(number).bytes(), HEAD, folder);
    }

    private void addIds(long[] pairs, int from, int to, long highest, LongStream.Builder ids) {
        for (int at = from; at < to; at += 2) {
            if (!isForgotten(pairs[at], highest)) {
                ids.add(pairs[at + 1]);
            }
        }
    }

    private boolean isForgotten(long position, long highest) {
        return position == NONE || highest - position > span;
    }

    private long firstAfter(int count) {
        long found = first;
        for (int at = 0; found == NONE && at < count; at += 2) {
            found = unwritten[at];
        }
        return found;
    }

    private long highestAfter(int count) {
        long highest = highestWritten;
        for (int at = 0; at < count; at += 2) {
            highest = Math.max(highest, unwritten[at]);
        }
        return highest;
    }
}
