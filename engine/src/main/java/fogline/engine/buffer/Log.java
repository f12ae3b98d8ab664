package fogline.engine.buffer;

import static java.util.Objects.requireNonNull;

import fogline.engine.state.Durable;
import fogline.engine.state.Folders;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Numbered records on disk, in a folder of {@link Segment}s. They are added at the end, and deleted from the start a
 * segment at a time. Any thread may call it.
 */
final class Log implements Closeable {
    private static final Pattern NAME = Pattern.compile("(\\d{19})\\.log");
    private static final long LARGEST_SEGMENT = 8 << 20;

    private final Path folder;
    private final long segmentBytes;

    /** The size of each segment, by the number of its first record. */
    private final NavigableMap<Long, Long> sizes;

    private Segment last;
    private volatile long start;
    private volatile long end;
    private volatile long bytes;
    private boolean closed;

    private Log(Path folder, long capacity, NavigableMap<Long, Long> sizes, Segment last) {
        this.folder = folder;
        this.segmentBytes = Math.min(capacity / 8, LARGEST_SEGMENT);
        this.sizes = sizes;
        this.last = last;
        measure();
    }

    /** Opens or creates a log. All that it then holds is durable. The capacity only sets the size of its segments. */
    static Log open(Path folder, long capacity) throws IOException {
        NavigableMap<Long, Long> sizes = new TreeMap<>();
        for (long first : Folders.numbers(Files.createDirectories(folder), NAME)) {
            sizes.put(first, Files.size(path(folder, first)));
        }
        if (sizes.isEmpty()) {
            Segment first = create(folder, 0, sizes);
            Durable.syncFolder(folder.toAbsolutePath().resolveSibling(""));
            return new Log(folder, capacity, sizes, first);
        }
        long first = sizes.lastKey();
        return new Log(folder, capacity, sizes, Segment.recover(path(folder, first), first, Long.MAX_VALUE));
    }

    /** The number of the oldest record that it still has. */
    long start() {
        return start;
    }

    /** The number of the next record. */
    long end() {
        return end;
    }

    /** How much of the disk it takes. */
    long bytes() {
        return bytes;
    }

    /** About how much of that is taken by the records from this one on. */
    synchronized long bytesFrom(long number) {
        long from = Math.max(number, start);
        if (from >= end) {
            return 0;
        }
        long first = requireNonNull(sizes.floorKey(from));
        long next = Objects.requireNonNullElse(sizes.higherKey(from), end);
        long later = sizes.tailMap(first, false).values().stream()
                .mapToLong(size -> size)
                .sum();
        return later + requireNonNull(sizes.get(first)) * (next - from) / (next - first);
    }

    /** Adds one entry, of at least one record. */
    synchronized void append(int count, byte[] records) throws IOException {
        if (last.size() >= segmentBytes) {
            roll();
        }
        long before = last.size();
        try {
            last.append(count, records);
        } catch (IOException e) {
            throw Stored.unwritable(folder, e);
        }
        sizes.put(sizes.lastKey(), last.size());
        bytes = bytes + last.size() - before;
        end = last.end();
    }

    /** Makes all that was added durable. More can be added meanwhile. */
    void sync() throws IOException {
        Segment segment;
        synchronized (this) {
            requireOpen();
            segment = last;
        }
        try {
            segment.sync();
        } catch (IOException e) {
            throw Stored.unwritable(folder, e);
        }
    }

    /** Deletes the segments that hold only records before this one. */
    synchronized void trim(long number) throws IOException {
        requireOpen();
        if (number >= end && last.size() >= segmentBytes) {
            roll();
        }
        while (sizes.size() > 1 && requireNonNull(sizes.higherKey(sizes.firstKey())) <= number) {
            delete(sizes.firstKey());
            measure();
        }
    }

    /** Deletes every record. The numbers go on. */
    synchronized void clear() throws IOException {
        roll();
        trim(end);
    }

    /** Takes back the records from this one on, which starts an entry or has been trimmed. Nothing may be reading. */
    synchronized void cut(long number) throws IOException {
        if (number >= end) {
            return;
        }
        last.close();
        if (number < start) {
            create(folder, number, sizes).close();
        }
        while (sizes.lastKey() > number) {
            delete(sizes.lastKey());
        }
        last = Segment.recover(path(folder, sizes.lastKey()), sizes.lastKey(), number);
        measure();
    }

    /** Opens the segment that holds a record. */
    synchronized SegmentReader reader(long number) throws IOException {
        requireOpen();
        long first = segmentOf(number);
        try (PartlyOpened opening = new PartlyOpened()) {
            SegmentReader reader = opening.add(new SegmentReader(path(folder, first), first));
            // The header of the last segment was checked on opening, and may be being rewritten now.
            if (first < sizes.lastKey()) {
                reader.checkHeader();
            }
            return opening.done(reader);
        }
    }

    /** The first number of the segment that holds a record, which must not have been trimmed. */
    synchronized long segmentOf(long number) {
        return requireNonNull(sizes.floorKey(number));
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        last.close();
    }

    /** Starts a new segment. The old one is synced first, so that only the last can be torn. */
    private void roll() throws IOException {
        if (last.size() > Segment.HEADER) {
            sync();
            Segment old = last;
            last = create(folder, end, sizes);
            old.close();
            measure();
        }
    }

    /** The folder is synced each time, since a crash must leave no gap between segments. */
    private void delete(long first) throws IOException {
        Files.delete(path(folder, first));
        sizes.remove(first);
        Durable.syncFolder(folder);
    }

    private void measure() {
        sizes.put(sizes.lastKey(), last.size());
        start = sizes.firstKey();
        end = last.end();
        bytes = sizes.values().stream().mapToLong(size -> size).sum();
    }

    private void requireOpen() throws IOException {
        if (closed) {
            throw new IOException(folder + " is closed");
        }
    }

    private static Segment create(Path folder, long first, Map<Long, Long> sizes) throws IOException {
        try {
            Segment segment = Segment.create(path(folder, first), first);
            sizes.put(first, segment.size());
            return segment;
        } catch (IOException e) {
            throw Stored.unwritable(folder, e);
        }
    }

    private static Path path(Path folder, long first) {
        return folder.resolve(String.format(Locale.ROOT, "%019d.log", first));
    }
}
