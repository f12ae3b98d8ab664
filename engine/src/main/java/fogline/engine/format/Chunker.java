package fogline.engine.format;

import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.api.option.Option;
import fogline.api.option.Quantities;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into chunks of whole records. It hands over what has arrived and never waits to fill a chunk. */
public final class Chunker implements Closeable {
    public static final Option<Long> MAX_RECORD = Option.withDefault(
            "max_record",
            Quantities.SIZE.where(bytes -> bytes <= 1 << 30, "a record can be at most 1GiB."),
            "16MiB",
            "The size of the longest record. A longer one is a reject, of which only the first 1KiB is kept.");

    private static final int CHUNK_BYTES = 256 << 10;
    public static final int KEPT_OF_REFUSED = 1 << 10;
    private static final int MOST_UNCOUNTED = 16;
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private final InputStream stream;
    private final String name;
    private final RecordEnds ends;
    private final int maxRecord;

    /** The offset of a record that an earlier run has refused; -1 if there is none. */
    private final long refusedBefore;

    private final ArrayDeque<LineNumbers> uncounted = new ArrayDeque<>();
    private byte[] buffer = new byte[CHUNK_BYTES + Chunk.PADDING];
    private int filled;
    private int shown;
    private long offset;
    private long linesPassed;
    private boolean skipping;
    private boolean ended;

    public Chunker(InputStream stream, String name, RecordEnds ends, long maxRecord) {
        this(stream, name, ends, maxRecord, TextPosition.START);
    }

    /** Takes a stream that has been moved to this position. */
    public Chunker(InputStream stream, String name, RecordEnds ends, long maxRecord, TextPosition start) {
        this.stream = stream;
        this.name = name;
        this.ends = ends;
        this.maxRecord = Math.toIntExact(maxRecord);
        this.offset = start.offset();
        this.linesPassed = start.line();
        this.refusedBefore = start.refused() ? offset : -1;
    }

    /** Takes a stream at its start, and skips to where the context says to go on. */
    public static Chunker resuming(
            InputStream stream, String name, RecordEnds ends, long maxRecord, ReadContext context) throws IOException {
        TextPosition start = TextPosition.of(context);
        stream.skipNBytes(start.offset());
        return new Chunker(stream, name, ends, maxRecord, start);
    }

    /** Waits for at least one whole record. Gives null at the end. */
    public @Nullable Chunk next() throws IOException {
        while (true) {
            int end = skipping ? skip() : findEnd();
            if (end > 0) {
                return cut(end);
            } else if (filled > maxRecord && !skipping) {
                Chunk refused = refuse();
                return offset == refusedBefore ? next() : refused;
            } else if (ended) {
                return filled == 0 ? null : cut(filled);
            }
            read();
        }
    }

    /** The rest of a stream of text, as a source. */
    public Source decodedBy(Chunk.Decoder decoder) {
        return new Source() {
            @Override
            public @Nullable Piece next() throws IOException {
                Chunk chunk = Chunker.this.next();
                if (chunk != null && chunk.offset() == 0) {
                    Signatures.refuseBinary(name, chunk.bytes(), chunk.length());
                }
                return chunk == null ? null : chunk.decodedBy(decoder);
            }

            @Override
            public void close() throws IOException {
                stream.close();
            }
        };
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }

    /** Holds one byte over the limit at most, so a long record is refused however the stream is split into reads. */
    private void read() throws IOException {
        int most = Math.max(maxRecord + 1, filled + 1);
        if (filled == buffer.length - Chunk.PADDING) {
            buffer = Arrays.copyOf(buffer, (int) Math.min(2L * filled, most) + Chunk.PADDING);
        }
        int room = Math.min(buffer.length - Chunk.PADDING, most) - filled;
        int count = stream.read(buffer, filled, Math.min(room, CHUNK_BYTES));
        ended = count < 0;
        filled += Math.max(count, 0);
        buffer[filled] = 0;
        if (offset == 0 && filled >= BYTE_ORDER_MARK.length && startsLikeMark(BYTE_ORDER_MARK.length)) {
            drop(BYTE_ORDER_MARK.length);
        }
    }

    private boolean startsLikeMark(int length) {
        return Arrays.equals(buffer, 0, length, BYTE_ORDER_MARK, 0, length);
    }

    /** The bytes whose meaning cannot change: a CR may be half a line break, and a stream may start with a mark. */
    private int settled() {
        if (ended || filled == 0) {
            return filled;
        } else if (offset == 0 && filled < BYTE_ORDER_MARK.length && startsLikeMark(filled)) {
            return 0;
        }
        return buffer[filled - 1] == '\r' ? filled - 1 : filled;
    }

    private int findEnd() {
        int from = shown;
        shown = settled();
        return from < shown ? ends.last(buffer, from, shown) : -1;
    }

    private int skip() {
        int end = ends.skip(buffer, shown, settled());
        skipping = end < 0;
        int passed = skipping ? settled() : end;
        linesPassed += Lines.count(buffer, 0, passed);
        drop(passed);
        return skipping ? -1 : findEnd();
    }

    public static String tooLong(long maxRecord) {
        return "the record is longer than " + maxRecord + " bytes. Raise max_record if it is meant to be";
    }

    private Chunk refuse() {
        int kept = Math.min(shown, KEPT_OF_REFUSED);
        Chunk chunk = chunk(Chunk.padded(buffer, 0, kept), kept, tooLong(maxRecord));
        // Its line breaks are counted as it is skipped.
        chunk.noteLineBreaks(0);
        skipping = true;
        return chunk;
    }

    /** A full buffer is given away, which saves a copy. A few bytes are copied, which saves a buffer. */
    private Chunk cut(int end) {
        boolean small = end < buffer.length / 2;
        byte[] bytes = small ? Chunk.padded(buffer, 0, end) : buffer;
        Chunk chunk = chunk(bytes, end, null);
        if (small) {
            drop(end);
        } else {
            moveTo(newBuffer(end), end);
            Arrays.fill(bytes, end, end + Chunk.PADDING, (byte) 0);
        }
        return chunk;
    }

    /** A buffer that grew for a long record is not kept. */
    private void drop(int count) {
        moveTo(buffer.length > CHUNK_BYTES + Chunk.PADDING ? newBuffer(count) : buffer, count);
    }

    private byte[] newBuffer(int keptFrom) {
        return new byte[Math.max(CHUNK_BYTES, filled - keptFrom) + Chunk.PADDING];
    }

    private void moveTo(byte[] target, int from) {
        filled -= from;
        System.arraycopy(buffer, from, target, 0, filled);
        target[filled] = 0;
        buffer = target;
        shown = Math.max(0, shown - from);
        offset += from;
    }

    private Chunk chunk(byte[] bytes, int length, @Nullable String refusal) {
        LineNumbers lines = new LineNumbers(bytes, length, uncounted.peekLast(), linesPassed);
        linesPassed = 0;
        uncounted.add(lines);
        while (uncounted.size() > MOST_UNCOUNTED
                || (uncounted.size() > 1 && uncounted.getFirst().isCounted())) {
            uncounted.removeFirst();
            uncounted.getFirst().settle();
        }
        return new Chunk(name, bytes, length, offset, ends, lines, refusal);
    }
}
