package fogline.engine.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.engine.format.Chunk;
import fogline.engine.format.Chunker;
import fogline.engine.format.Lines;
import fogline.engine.format.RecordEnds;
import fogline.engine.format.Signatures;
import fogline.engine.format.TextPosition;
import fogline.engine.value.ByteSink;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The start of a stream, read line by line and no further than needed, until it is known how to cut the rest. */
final class Lookahead {
    static final int MOST_BYTES = 1 << 20;

    private static final int READ_BYTES = 16 << 10;
    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

    private final InputStream stream;
    private final ByteSink read = new ByteSink(READ_BYTES + Chunk.PADDING);
    private boolean ended;
    private int position;
    private int line = 1;

    Lookahead(InputStream stream) throws IOException {
        this.stream = stream;
        while (position < BYTE_ORDER_MARK.length && hasMore() && read.bytes()[position] == BYTE_ORDER_MARK[position]) {
            position++;
        }
        position = position == BYTE_ORDER_MARK.length ? position : 0;
    }

    /** Another look at what has been read, as if the stream ended there. */
    Lookahead soFar() throws IOException {
        return new Lookahead(new ByteArrayInputStream(read.bytes(), 0, read.size()));
    }

    /** The number of the current line. */
    int line() {
        return line;
    }

    /** Whether there is a current line within the limit. */
    boolean hasMore() throws IOException {
        return position < read.size() || readMore();
    }

    boolean hasEnded() {
        return ended && position == read.size();
    }

    /** Splits the record on the current line, and stays there. */
    Cells peek(Separator separator) throws IOException {
        Cells cells = new Cells(separator);
        do {
            cells.split(read.bytes(), position, read.size());
        } while (cells.ranOut() && readMore());
        return cells;
    }

    /** The current line, as far as {@link #peek} has read it. */
    String text() {
        return new String(
                read.bytes(), position, Lines.nextBreak(read.bytes(), position, read.size()) - position, UTF_8);
    }

    void refuseBinary(String name) throws IOException {
        Signatures.refuseBinary(name, read.bytes(), read.size());
    }

    /** Whether the limit fell inside this record. */
    boolean cutShort(Cells record) {
        return !ended && record.endOfRecord() == read.size();
    }

    /** Moves past a record that {@link #peek} gave. */
    void pass(Cells record) {
        position = record.split(read.bytes(), position, read.size());
        line += record.lineBreaks();
    }

    /** Moves to the next line, whatever quotes this one holds. */
    void passLine() {
        int end = Lines.nextBreak(read.bytes(), position, read.size());
        position = end == read.size() ? end : Lines.endsAt(read.bytes(), end) ? end + 1 : end + 2;
        line++;
    }

    /** The current line, or where an earlier run has come to if that is further. */
    TextPosition startOfRest(@Nullable CsvPosition reached) {
        TextPosition place = reached == null ? TextPosition.START : reached.text();
        return place.offset() < position ? new TextPosition(position, line, false, 0) : place;
    }

    /** The stream from {@link #startOfRest} on. */
    Chunker rest(String name, RecordEnds ends, long maxRecord, @Nullable CsvPosition reached) throws IOException {
        TextPosition start = startOfRest(reached);
        int passed = (int) Math.min(start.offset(), read.size());
        stream.skipNBytes(start.offset() - passed);
        InputStream unread = new ByteArrayInputStream(read.bytes(), passed, read.size() - passed);
        return new Chunker(ended ? unread : new SequenceInputStream(unread, stream), name, ends, maxRecord, start);
    }

    private boolean readMore() throws IOException {
        if (ended || read.size() >= MOST_BYTES) {
            return false;
        }
        int count = stream.read(read.ensure(READ_BYTES + Chunk.PADDING), read.size(), READ_BYTES);
        ended = count < 0;
        read.resize(read.size() + Math.max(count, 0));
        Arrays.fill(read.bytes(), read.size(), read.size() + Chunk.PADDING, (byte) 0);
        return !ended;
    }
}
