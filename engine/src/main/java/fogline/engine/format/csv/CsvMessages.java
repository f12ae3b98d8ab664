package fogline.engine.format.csv;

import fogline.api.io.Piece;
import fogline.engine.format.Chunk;
import fogline.engine.format.Lines;
import fogline.engine.format.Messages;
import fogline.engine.value.BadValue;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads one piece's messages of CSV, each of which may start with a header line. */
final class CsvMessages implements Messages.Decoder {
    private final List<String> wanted;
    private final List<Separator> separators;
    private final boolean mayHaveHeader;
    private final Function<Layout, CsvDecoder> decoders;
    private final Cells[] splitters;
    private final int[] inOrder;

    /** Where the rows of a message start, and how they hold the wanted columns. */
    private record Rows(Layout layout, int start) {}

    /** @param separators as in {@link LayoutSearch} */
    CsvMessages(
            List<String> wanted,
            List<Separator> separators,
            boolean mayHaveHeader,
            Function<Layout, CsvDecoder> decoders) {
        this.wanted = wanted;
        this.separators = separators;
        this.mayHaveHeader = mayHaveHeader;
        this.decoders = decoders;
        splitters = separators.stream().map(Cells::new).toArray(Cells[]::new);
        inOrder = IntStream.range(0, wanted.size()).toArray();
    }

    /** Neighbours with the same layout share a batch. */
    @Override
    public void decode(Messages messages, Chunk chunk, Piece.Decoded into) {
        CsvDecoder.Pass pass = null;
        for (int index = 0; index < messages.count(); index++) {
            int start = messages.startOfText(index);
            int end = messages.end(index);
            try {
                Rows rows = rowsOf(chunk.bytes(), start, end);
                if (pass != null && !pass.layout().isSameAs(rows.layout())) {
                    pass.finish();
                    pass = null;
                }
                if (pass == null) {
                    Chunk own = chunk.endingBy(new CsvRecordEnds(rows.layout().separator(), Long.MAX_VALUE));
                    pass = decoders.apply(rows.layout()).pass(own, into);
                }
                pass.read(rows.start(), end);
            } catch (BadValue failure) {
                into.reject(chunk.where(start), Arrays.copyOfRange(chunk.bytes(), start, end), failure.reason());
            }
        }
        if (pass != null) {
            pass.finish();
        }
    }

    private Rows rowsOf(byte[] bytes, int from, int end) {
        int start = from;
        while (start < end && Lines.isBreak(bytes[start])) {
            start++;
        }
        int best = splitters.length - 1;
        int most = 1;
        for (int index = 0; index < splitters.length && most < Math.max(2, wanted.size()); index++) {
            splitters[index].split(bytes, start, end);
            if (splitters[index].count() > most) {
                best = index;
                most = splitters[index].count();
            }
        }
        Cells first = splitters[best];
        int second = first.split(bytes, start, end);
        Separator separator = separators.get(best);
        Layout named = mayHaveHeader ? byHeader(first, separator, second < end) : null;
        return named != null
                ? new Rows(named, second)
                : new Rows(
                        new Layout(separator, inOrder, inOrder.length, mayHaveHeader ? inOrder.length : Cells.MOST),
                        start);
    }

    /** Gives null if the line is a row. One that stands alone is a row, unless it names several columns and all. */
    private @Nullable Layout byHeader(Cells line, Separator separator, boolean hasMoreLines) {
        if (wanted.isEmpty() || (!hasMoreLines && wanted.size() == 1)) {
            return null;
        }
        Header header = new Header(line.texts());
        int[] cells = wanted.stream().mapToInt(header::indexOf).toArray();
        int last = Arrays.stream(cells).max().orElseThrow();
        for (int column = 0; column < cells.length; column++) {
            if (cells[column] < 0 && (last < 0 || !hasMoreLines)) {
                return null;
            } else if (cells[column] < 0) {
                throw new BadValue("the header has no column \"" + wanted.get(column)
                        + "\". If the first line is no header, set header: false");
            }
        }
        return new Layout(separator, cells, Math.max(line.filled(), last + 1), line.count());
    }
}
