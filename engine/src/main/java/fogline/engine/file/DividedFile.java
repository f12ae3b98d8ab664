package fogline.engine.file;

import fogline.api.data.Origin;
import fogline.engine.format.Chunk;
import fogline.engine.format.Chunker;
import fogline.engine.format.Divisible;
import fogline.engine.format.TextPosition;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A file that is being cut into stretches. One thread cuts it, and passes the stretches in order once they are read. */
public final class DividedFile {
    private static final int SHORT_LOOK = 1 << 10;

    private final Path path;
    private final ReadPosition.Begun begun;
    private final Divisible.Division division;
    private final UnaryOperator<byte[]> positions;
    private final AtomicLong bytesRead;
    private TextPosition uncut;
    private long line;

    DividedFile(
            Path path,
            ReadPosition.Begun begun,
            Divisible.Division division,
            UnaryOperator<byte[]> positions,
            AtomicLong bytesRead) {
        this.path = path;
        this.begun = begun;
        this.division = division;
        this.positions = positions;
        this.bytesRead = bytesRead;
        uncut = new TextPosition(division.start().offset(), 1, division.start().refused(), 0);
        line = division.start().line();
        bytesRead.addAndGet(uncut.offset());
    }

    /** The number of the first line that has not been passed. */
    public long line() {
        return line;
    }

    /**
     * Passes the next stretch, and gives the source's position after it; null if it held nothing.
     *
     * @param reached where its last piece ended, by its own count of lines
     */
    public @Nullable Supplier<byte[]> pass(Stretch stretch, @Nullable TextPosition reached) {
        bytesRead.addAndGet(stretch.bytes());
        if (reached == null) {
            // It was only the rest of a line that an earlier run had refused, if it was anything.
            line++;
            return null;
        }
        TextPosition place = new TextPosition(reached.offset(), line + reached.line() - 1, reached.refused(), 0);
        line = place.line() + (place.refused() ? 1 : 0);
        return () -> positions.apply(division.positions().apply(place));
    }

    /** Reads a chunk again, for the text of a reject. Any thread may call this. */
    public Origin.Text text(long offset, int length, long firstLine) throws IOException {
        try (InputStream stream = new FileRange(path, offset, offset + length, length)) {
            byte[] bytes = new byte[length + Chunk.PADDING];
            new DataInputStream(stream).readFully(bytes, 0, length);
            return Chunk.of(path.toString(), bytes, length, offset, division.ends(), firstLine);
        } catch (IOException e) {
            throw FileErrors.reading(path.toString(), e);
        }
    }

    boolean isCut() {
        return uncut.offset() == Stretch.TO_THE_END;
    }

    /** The next stretch, of at least this size unless it is the last. */
    Stretch cut(long wanted) throws IOException {
        long start = uncut.offset();
        long length = begun.content().length();
        long end = start + wanted >= length ? length : endOfRecords(start, start + wanted);
        byte[] position = start == 0 && !uncut.refused()
                ? new byte[0]
                : division.positions().apply(uncut);
        uncut = new TextPosition(end >= length ? Stretch.TO_THE_END : end, 1, false, 0);
        return new Stretch(
                begun, path.toString(), position, uncut.offset(), Math.max(0, Math.min(end, length) - start));
    }

    private long endOfRecords(long start, long least) throws IOException {
        long from = division.byLines() ? least - 1 : start;
        try (Chunker chunks = new Chunker(
                new FileRange(path, from, Stretch.TO_THE_END, least - from + SHORT_LOOK),
                "",
                division.ends(),
                division.maxRecord(),
                new TextPosition(from, 1, false, 0))) {
            for (Chunk chunk = chunks.next(); chunk != null; chunk = chunks.next()) {
                // Whoever decodes the stretch counts its lines.
                chunk.noteLineBreaks(0);
                if (!chunk.isRefused() && chunk.offset() + chunk.length() >= least) {
                    return chunk.offset() + chunk.length();
                }
            }
            return Stretch.TO_THE_END;
        }
    }
}
