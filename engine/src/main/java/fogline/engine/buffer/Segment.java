package fogline.engine.buffer;

import fogline.engine.state.Durable;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;

/**
 * The file of a {@link Log} that is being written. It is a header and then entries, and is named for its first record.
 *
 * <p>The header says how much of the file is known to have been synced. A bad entry beyond that is what a crash leaves,
 * and one before it is damage. Files are not written through channels, since an interrupt would close those.
 */
final class Segment implements Closeable {
    static final int HEADER = Stored.size(1);

    private final RandomAccessFile entries;

    /** A handle of its own, so that entries can be added during a sync. */
    private final RandomAccessFile header;

    private volatile long size;
    private long end;
    private long synced;
    private boolean closed;

    private Segment(Path path, long size, long end) throws IOException {
        this.size = size;
        this.end = end;
        this.entries = new RandomAccessFile(path.toFile(), "rw");
        this.header = new RandomAccessFile(path.toFile(), "rw");
    }

    static Segment create(Path path, long first) throws IOException {
        Durable.replace(path, Stored.encode(HEADER));
        return new Segment(path, HEADER, first);
    }

    /** Opens a file, and cuts off a torn tail and the entries from record {@code limit} on. */
    static Segment recover(Path path, long first, long limit) throws IOException {
        Segment segment;
        long synced;
        try (SegmentReader reader = new SegmentReader(path, first)) {
            reader.skipTo(limit);
            segment = new Segment(path, reader.offset(), reader.number());
            synced = Math.min(reader.synced(), reader.offset());
        }
        try {
            segment.cutTail(synced);
            return segment;
        } catch (IOException e) {
            segment.close();
            throw Stored.unwritable(path, e);
        }
    }

    long size() {
        return size;
    }

    /** The number of the next record. */
    long end() {
        return end;
    }

    /** One thread calls this at a time. If it fails, the next entry takes the same place. */
    void append(int count, byte[] bytes) throws IOException {
        long offset = size;
        byte[] stored = new Entry(end, count, bytes).encode();
        entries.seek(offset);
        entries.write(stored);
        end += count;
        size = offset + stored.length;
    }

    synchronized void sync() throws IOException {
        long written = size;
        if (!closed && written != synced) {
            header.getFD().sync();
            noteSynced(written);
        }
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        try (header) {
            entries.close();
        }
    }

    private synchronized void cutTail(long known) throws IOException {
        if (entries.length() > size) {
            // The header must never claim more than the file has.
            noteSynced(known);
            header.getFD().sync();
            entries.setLength(size);
            synced = 0;
        }
        sync();
    }

    private void noteSynced(long bytes) throws IOException {
        header.seek(0);
        header.write(Stored.encode(bytes));
        synced = bytes;
    }
}
