package fogline.engine.file;

import static java.util.Objects.requireNonNull;

import fogline.api.io.Piece;
import fogline.api.io.Source;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * One followed file, whatever it is called by now. Where it has no more yet, its format gets an exception and not the end
 * of the stream, and so keeps half a record to itself. That way no thread waits on it.
 */
final class Tail implements Closeable {
    /** Starts a format on a stream. */
    interface Opener {
        Source open(InputStream bytes, Bookmark from) throws IOException;
    }

    private final FileChannel file;
    private Bookmark bookmark;
    private @Nullable Source records;
    private long limit;
    private boolean behind;
    private boolean ending;
    private long grewTicks = System.nanoTime();

    Tail(Bookmark bookmark, FileChannel file) {
        this.bookmark = bookmark;
        this.file = file;
    }

    Bookmark bookmark() {
        return bookmark;
    }

    FileChannel file() {
        return file;
    }

    /** Whether the file still holds what has been read from it. */
    boolean isIntact() throws IOException {
        return bookmark.seen().isStartOf(file);
    }

    /** Whether this is the file as it was last seen. */
    boolean isUnchanged(Sighting now) {
        return now.size() == limit && now.modified() == bookmark.modified();
    }

    void seenAs(Sighting now) {
        bookmark = bookmark.in(now);
    }

    /** Lets it be read as far as it goes now, and no further, so that a busy file leaves others their turn. */
    void extend() throws IOException {
        long size = file.size();
        if (size > 0 && bookmark.seen().length() == 0) {
            // It may be truncated before its turn comes, which shows only if its start is known.
            long hole = FileEdges.hole(file, size);
            bookmark = hole == size
                    ? bookmark
                    : bookmark.having(Fingerprint.of(file, Math.min(size, hole + Fingerprint.SAMPLE_BYTES)), hole);
        }
        if (size != limit) {
            limit = size;
            grewTicks = System.nanoTime();
            behind = bookmark.fate() != Bookmark.Fate.SKIP && bookmark.seen().length() > 0;
        }
    }

    /** Takes it that no more will come, which also ends a last line that has no line break. */
    void end() {
        ending = true;
        behind = bookmark.fate() == Bookmark.Fate.READ;
    }

    boolean isBehind() {
        return behind;
    }

    boolean hasEnded() {
        return ending && !behind;
    }

    Duration quiet() {
        return Duration.ofNanos(System.nanoTime() - grewTicks);
    }

    /** Gives null if there is no whole record for now. */
    @Nullable
    Piece next(Opener opener) throws IOException {
        try {
            // A format that is stopped before its first piece has to start again.
            Source source = records == null ? opener.open(new Bytes(false), bookmark) : records;
            Piece piece = source.next();
            records = source;
            if (piece != null) {
                bookmark = bookmark.at(requireNonNull(piece.position()));
                return piece;
            }
        } catch (NothingYet e) {
            // It is asked again when the file has grown.
        }
        behind = false;
        return null;
    }

    /** Throws what the format would say if the file ended here, such as that it has no header. */
    void tryAsWhole(Opener opener) throws IOException {
        try (Source source = opener.open(new Bytes(true), bookmark)) {
            source.next();
        } catch (NothingYet changed) {
            // The next look at the file shows how.
        }
    }

    /** Lets go of the format's buffers. */
    void rest() {
        records = null;
    }

    @Override
    public void close() throws IOException {
        rest();
        file.close();
    }

    private static final class NothingYet extends IOException {}

    /** What was carried over, and then the file after its hole. */
    private final class Bytes extends InputStream {
        private final InputStream carried = new ByteArrayInputStream(bookmark.carried());
        private final boolean whole;
        private long offset;

        Bytes(boolean whole) {
            this.whole = whole;
            offset = bookmark.hole();
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] into, int from, int length) throws IOException {
            if (carried.available() > 0) {
                return carried.read(into, from, length);
            } else if (offset >= limit && (ending || whole)) {
                return -1;
            }
            int count =
                    file.read(ByteBuffer.wrap(into, from, (int) Math.max(0, Math.min(length, limit - offset))), offset);
            if (count <= 0) {
                throw new NothingYet();
            }
            Fingerprint seen = Fingerprint.of(
                    file, Math.max(offset + count, bookmark.seen().length()));
            // Checking last shows that the file was not truncated at any time before.
            if (!isIntact() || file.size() < seen.length()) {
                throw new NothingYet();
            }
            bookmark = bookmark.having(seen, bookmark.hole());
            offset += count;
            return count;
        }

        @Override
        public long skip(long count) throws IOException {
            offset += count - carried.skip(count);
            return count;
        }
    }
}
