package fogline.engine.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.engine.format.Lines;
import fogline.engine.value.ByteSink;
import fogline.engine.value.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits one record after another into cells, without their quotes and padding. For one thread. */
public final class Cells {
    /** The most cells in a record. */
    static final int MOST = 1 << 16;

    private static final int FIRST_CAPACITY = 16;
    private static final byte PLAIN = 0;
    private static final byte QUOTED = 1;
    private static final byte UNESCAPED = 2;

    private final Separator separator;
    private final long marks;
    private final ByteSink unescaped = new ByteSink(0);
    private byte[] source = new byte[0];
    private int[] starts = new int[FIRST_CAPACITY];
    private int[] ends = new int[FIRST_CAPACITY];
    private byte[] forms = new byte[FIRST_CAPACITY];
    private int count;
    private int endOfRecord;
    private int lineBreaks;
    private boolean ranOut;
    private @Nullable String fault;

    public Cells(Separator separator) {
        this.separator = separator;
        this.marks = separator.mark() * Words.EACH;
    }

    /** Splits the record at {@code start} and gives the start of the next. The bytes are padded as a {@link Chunk}'s are. */
    public int split(byte[] bytes, int start, int to) {
        source = bytes;
        count = 0;
        lineBreaks = 0;
        ranOut = false;
        fault = null;
        unescaped.resize(0);
        int position = cell(bytes, start, to);
        while (position < to && !Lines.isBreak(bytes[position])) {
            position = cell(bytes, position + 1, to);
        }
        endOfRecord = position;
        if (position == to) {
            ranOut = true;
            return to;
        }
        lineBreaks++;
        ranOut |= bytes[position] == '\r' && position + 1 == to;
        return Lines.endsAt(bytes, position) ? position + 1 : position + 2;
    }

    public int count() {
        return count;
    }

    /** The count without the empty cells at the end. */
    public int filled() {
        int filled = count;
        while (filled > 0 && starts[filled - 1] == ends[filled - 1]) {
            filled--;
        }
        return filled;
    }

    /** Whether the record holds nothing but separators and padding. */
    public boolean isBlank() {
        for (int cell = 0; cell < count; cell++) {
            if (starts[cell] < ends[cell] || isQuoted(cell)) {
                return false;
            }
        }
        return fault == null;
    }

    /** Whether it is several cells of {@code ""}, which is an empty row from a program that quotes every cell. */
    public boolean holdsOnlyQuotes() {
        for (int cell = 0; cell < count; cell++) {
            if (starts[cell] < ends[cell] || !isQuoted(cell)) {
                return false;
            }
        }
        return count > 1 && fault == null && !separator.isWhitespace();
    }

    /** Whether the first cell is a whole number in quotes, as R writes the name of a row. */
    public boolean startsWithRowNumber() {
        return count > 0 && isQuoted(0) && start(0) < end(0) && text(0).chars().allMatch(Character::isDigit);
    }

    public List<String> texts() {
        List<String> texts = new ArrayList<>(count);
        for (int cell = 0; cell < count; cell++) {
            texts.add(text(cell));
        }
        return texts;
    }

    /** The array in which this cell lies, from {@link #start} up to {@link #end}. */
    byte[] bytes(int cell) {
        return forms[cell] == UNESCAPED ? unescaped.bytes() : source;
    }

    int start(int cell) {
        return starts[cell];
    }

    int end(int cell) {
        return ends[cell];
    }

    boolean isQuoted(int cell) {
        return forms[cell] != PLAIN;
    }

    /** Why the record is not valid CSV; null if it is. */
    public @Nullable String fault() {
        return fault;
    }

    /** Where the record's text ends, before its line break. */
    int endOfRecord() {
        return endOfRecord;
    }

    /** How many line breaks the record holds, with the one that ends it. */
    int lineBreaks() {
        return lineBreaks;
    }

    /** Whether more bytes could have made it another record. */
    boolean ranOut() {
        return ranOut;
    }

    String text(int cell) {
        return new String(bytes(cell), start(cell), end(cell) - start(cell), UTF_8);
    }

    private int cell(byte[] bytes, int start, int to) {
        if (bytes[start] <= Quotes.QUOTE) {
            return unusualCell(bytes, separator.skipPadding(bytes, start, to), to);
        }
        return plainCell(bytes, start, to);
    }

    private int unusualCell(byte[] bytes, int start, int to) {
        if (separator.isWhitespace() && (start == to || Lines.isBreak(bytes[start]))) {
            return start;
        }
        return start < to && bytes[start] == Quotes.QUOTE && separator.allowsQuotes()
                ? quotedCell(bytes, start, to)
                : plainCell(bytes, start, to);
    }

    private int plainCell(byte[] bytes, int start, int to) {
        int position = nextMarkOrControl(bytes, start);
        while (position < to && !separator.endsCell(bytes[position])) {
            position = nextMarkOrControl(bytes, position + 1);
        }
        int end = position;
        while (end > start && separator.pads(bytes[end - 1])) {
            end--;
        }
        add(start, end, PLAIN);
        return position;
    }

    /** Finds the separator, a line break, a tab or the zeros after the last record. */
    private int nextMarkOrControl(byte[] bytes, int from) {
        for (int position = from; ; position += Long.BYTES) {
            long word = Words.at(bytes, position);
            long found = (((word ^ marks) - Words.EACH) | (word - ('\r' + 1) * Words.EACH)) & ~word & Words.HIGH_BITS;
            if (found != 0) {
                return position + Words.firstSet(found);
            }
        }
    }

    private int quotedCell(byte[] bytes, int opening, int to) {
        int closing = Quotes.closing(bytes, opening, to);
        int end = closing == to ? -1 : Quotes.endOfCell(bytes, closing, to, separator);
        if (end < 0) {
            ranOut = closing == to;
            fault = "cell " + (count + 1) + " starts with a quote but does not end with one."
                    + " A quote inside quotes must be doubled";
            return Lines.nextBreak(bytes, opening, to);
        }
        boolean escapes = false;
        for (int position = opening + 1; position < closing; position++) {
            escapes |= bytes[position] == Quotes.QUOTE;
            lineBreaks += Lines.endsAt(bytes, position) ? 1 : 0;
        }
        if (escapes) {
            addUnescaped(bytes, opening + 1, closing);
        } else {
            add(opening + 1, closing, QUOTED);
        }
        return end;
    }

    private void addUnescaped(byte[] bytes, int from, int to) {
        int start = unescaped.size();
        for (int position = from; position < to; position += bytes[position] == Quotes.QUOTE ? 2 : 1) {
            unescaped.put(bytes[position]);
        }
        add(start, unescaped.size(), UNESCAPED);
    }

    private void add(int start, int end, byte form) {
        if (count < starts.length || grow()) {
            starts[count] = start;
            ends[count] = end;
            forms[count++] = form;
        }
    }

    private boolean grow() {
        if (count == MOST) {
            fault = "the row has more than " + MOST + " cells";
            return false;
        }
        starts = Arrays.copyOf(starts, 2 * count);
        ends = Arrays.copyOf(ends, 2 * count);
        forms = Arrays.copyOf(forms, 2 * count);
        return true;
    }
}
