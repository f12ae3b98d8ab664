package fogline.engine.format.json;

import fogline.engine.format.Chunk;
import fogline.engine.format.JsonSyntax;
import fogline.engine.format.Lines;
import fogline.engine.format.RecordEnds;
import fogline.engine.value.BadValue;
import fogline.engine.value.Words;

/** Reads the lines of one chunk of JSON Lines. */
final class LineReader {
    /** A line is read whole or rejected whole; its objects are the records. */
    static final RecordEnds ENDS = new RecordEnds() {
        @Override
        public int endOfRecord(byte[] bytes, int start, int to) {
            return JsonSyntax.ONE_LINE.value(bytes, start, 0);
        }
    };

    private static final JsonSyntax SYNTAX = JsonSyntax.ONE_LINE;
    private static final int BYTE_ORDER_MARK = 0xBF_BB_EF;

    private final Chunk chunk;
    private final byte[] bytes;
    private final RecordReader records;
    private int position;
    private int lineBreaks;

    LineReader(Chunk chunk, RecordReader records) {
        this.chunk = chunk;
        this.bytes = chunk.bytes();
        this.records = records;
    }

    void read() {
        while (position < chunk.length()) {
            readLine();
        }
        chunk.noteLineBreaks(lineBreaks);
    }

    private void readLine() {
        int end;
        try {
            if (bytes[position] == '{') {
                end = endOfLine(records.scan(position));
                records.accept();
            } else {
                end = readUnusualLine();
            }
        } catch (BadValue failure) {
            end = Lines.nextBreak(bytes, position, chunk.length());
            records.reject(position, end, failure);
        }
        lineBreaks += end < chunk.length() ? 1 : 0;
        position = bytes[end] == '\r' && bytes[end + 1] == '\n' ? end + 2 : end + 1;
    }

    private int readUnusualLine() {
        // Files that were joined end to end have byte-order marks in the middle.
        boolean marked = (Words.at(bytes, position) & 0xFF_FF_FF) == BYTE_ORDER_MARK;
        int start = SYNTAX.skipSpace(bytes, marked ? position + 3 : position);
        if (isEndOfLine(start)) {
            return start;
        } else if (bytes[start] == '[') {
            // The whole line is checked before any of its records is accepted.
            int end = endOfLine(SYNTAX.value(bytes, start, 0));
            readElements(start);
            return end;
        }
        int end = endOfLine(records.scan(start));
        records.accept();
        return end;
    }

    /** Takes an array that is known to be valid, and gives the position after it. */
    private int readElements(int start) {
        int element = SYNTAX.open(bytes, start, 0);
        while (bytes[element] != ']') {
            element = SYNTAX.next(bytes, bytes[element] == '[' ? readElements(element) : readElement(element), ']');
        }
        return element + 1;
    }

    private int readElement(int start) {
        try {
            int end = records.scan(start);
            records.accept();
            return end;
        } catch (BadValue notAnObject) {
            int end = SYNTAX.value(bytes, start, 0);
            records.reject(start, end, notAnObject);
            return end;
        }
    }

    private int endOfLine(int endOfValue) {
        if (bytes[endOfValue] == '\n') {
            return endOfValue;
        }
        int end = SYNTAX.skipSpace(bytes, endOfValue);
        if (!isEndOfLine(end)) {
            throw JsonSyntax.expected("the end of the line", bytes, end);
        }
        return end;
    }

    private boolean isEndOfLine(int at) {
        return at == chunk.length() || Lines.isBreak(bytes[at]);
    }
}
