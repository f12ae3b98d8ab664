package fogline.engine.format.csv;

import fogline.engine.format.Lines;
import fogline.engine.format.RecordEnds;

/** Ends a record at a line break that is not inside quotes. It hops from quote to quote and splits no cells. */
final class CsvRecordEnds implements RecordEnds {
    private final Separator separator;
    private final long maxRecord;

    CsvRecordEnds(Separator separator, long maxRecord) {
        this.separator = separator;
        this.maxRecord = maxRecord;
    }

    /** Keeps no state: it starts again from the first byte, where a {@link Chunker} always has the start of a record. */
    @Override
    public int last(byte[] bytes, int from, int to) {
        if (to < maxRecord && Lines.nextBreak(bytes, from, to) == to) {
            return -1;
        }
        int last = -1;
        int position = 0;
        while (position < to) {
            int quote = Quotes.next(bytes, position, to);
            last = Math.max(last, LINES.last(bytes, position, quote));
            if (quote == to) {
                break;
            }
            // A quote that is still open when the record can grow no more will never be closed.
            boolean full = last < 0 && to >= maxRecord;
            position = Quotes.opensCell(bytes, quote, separator) ? afterCell(bytes, quote, to, full) : quote + 1;
        }
        return last;
    }

    @Override
    public int endOfRecord(byte[] bytes, int start, int to) {
        Cells cells = new Cells(separator);
        cells.split(bytes, start, to);
        return cells.endOfRecord();
    }

    private int afterCell(byte[] bytes, int opening, int to, boolean full) {
        int closing = Quotes.closing(bytes, opening, to);
        if (closing == to && !full) {
            return to;
        }
        int end = closing == to ? -1 : Quotes.endOfCell(bytes, closing, to, separator);
        return end < 0 ? Lines.nextBreak(bytes, opening, to) : end;
    }
}
