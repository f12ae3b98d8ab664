package fogline.engine.buffer;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads the entries of one {@link Segment}, which may still grow. */
final class SegmentReader implements Closeable {
    private final Path path;
    private final RandomAccessFile file;
    private long offset = Segment.HEADER;
    private long number;

    SegmentReader(Path path, long first) throws IOException {
        this.path = path;
        this.number = first;
        this.file = new RandomAccessFile(path.toFile(), "r");
    }

    long offset() {
        return offset;
    }

    /** The number of the next entry's first record. */
    long number() {
        return number;
    }

    /** How many bytes the header vouches for. */
    long synced() throws IOException {
        byte[] header = new byte[(int) Math.min(Segment.HEADER, file.length())];
        file.seek(0);
        file.readFully(header);
        return Stored.decode(header, 1, path)[0];
    }

    void checkHeader() throws IOException {
        if (synced() > file.length()) {
            throw Stored.damaged(path, "it has been cut short");
        }
    }

    /** The next entry, which has to be there. */
    Entry next() throws IOException {
        Entry entry = read();
        if (entry == null) {
            throw damage();
        }
        return entry;
    }

    /** Goes to the entry that starts with this record, or else to the end of what a crash has left whole. */
    void skipTo(long limit) throws IOException {
        long synced = synced();
        while (number < limit) {
            if (read() == null) {
                if (offset < synced) {
                    throw damage();
                }
                return;
            }
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private @Nullable Entry read() throws IOException {
        file.seek(offset);
        Entry entry = Entry.read(file, file.length() - offset, number);
        if (entry != null) {
            offset += entry.storedSize();
            number = entry.end();
        }
        return entry;
    }

    private IOException damage() {
        return Stored.damaged(path, "what was stored at byte " + offset + " is missing or altered");
    }
}
