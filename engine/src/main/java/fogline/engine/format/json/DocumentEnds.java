package fogline.engine.format.json;

import fogline.engine.format.JsonSyntax;
import fogline.engine.format.Lines;
import fogline.engine.format.RecordEnds;
import fogline.engine.value.Words;

/**
 * Finds the ends of the records in JSON of any layout, by matching brackets. A record is a value at the top, or an
 * element of arrays there. Each byte between records also counts as an end.
 *
 * <p>A broken record must not swallow those after it. So a string stops at the end of its line, and a line that starts
 * with a brace where JSON allows none, further left than the record's own lines, starts a new record.
 */
final class DocumentEnds implements RecordEnds {
    private static final int NOT_AT_LINE_START = -1;

    /** Whether each open bracket is an array's. What lies deeper is a reject in any case. */
    private final boolean[] arrays = new boolean[JsonSyntax.DEEPEST];

    private int outerArrays;
    private boolean inRecord;
    private boolean inString;
    private boolean escaped;
    private long depth;
    private byte lastToken;
    private int indentation;
    private int firstIndentation;

    DocumentEnds(int outerArrays) {
        this.outerArrays = outerArrays;
    }

    /** How many arrays are open around the records. */
    int outerArrays() {
        return outerArrays;
    }

    boolean isInRecord() {
        return inRecord;
    }

    @Override
    public int last(byte[] bytes, int from, int to) {
        int last = -1;
        for (int end = skip(bytes, from, to); end >= 0; end = skip(bytes, end, to)) {
            // Line numbers count a CR LF once only if it stays in one chunk.
            last = bytes[end - 1] == '\r' && bytes[end] == '\n' ? last : end;
        }
        return last;
    }

    /** The first end in these bytes, or -1. */
    @Override
    public int skip(byte[] bytes, int from, int to) {
        if (from < to && !inRecord) {
            if (passesGap(bytes[from])) {
                return from + 1;
            }
            int end = bytes[from] == '{' ? endWithinLine(bytes, from, to) : -1;
            if (end >= 0) {
                return end;
            }
            inRecord = true;
            depth = 0;
            indentation = NOT_AT_LINE_START;
            firstIndentation = Integer.MAX_VALUE;
        }
        int position = from;
        while (position < to && inRecord) {
            position = inString ? passString(bytes, position, to) : passToken(bytes[position], position);
        }
        return inRecord || from == to ? -1 : position;
    }

    @Override
    public int endOfRecord(byte[] bytes, int start, int to) {
        return JsonSyntax.ANY_LAYOUT.value(bytes, start, 0);
    }

    /** Takes a byte between records, unless it starts one. Commas carry no meaning there, so they are not counted. */
    boolean passesGap(byte value) {
        if ((value == '[' && outerArrays < JsonSyntax.DEEPEST) || (value == ']' && outerArrays > 0)) {
            outerArrays += value == '[' ? 1 : -1;
            return true;
        }
        return value == ',' || value == ' ' || value == '\t' || Lines.isBreak(value);
    }

    /**
     * The end of the usual record, which has no line break and no escape; -1 for any other. It visits only the bytes
     * that may be brackets, and knows from the number of quotes before one whether it is text.
     */
    private static int endWithinLine(byte[] bytes, int from, int to) {
        int quotes = 0;
        int open = 0;
        for (int position = from; position + Long.BYTES <= to; position += Long.BYTES) {
            long word = Words.at(bytes, position);
            long quoteBits = Words.equalTo('"', word);
            // With these bits set, brackets and the backslash are all the same byte.
            long suspects = Words.equalTo((char) 0x7F, word | (0x27 * Words.EACH)) | Words.below(' ', word);
            for (; suspects != 0; suspects &= suspects - 1) {
                int at = position + Words.firstSet(suspects);
                boolean isText = (quotes + Long.bitCount(quoteBits & (Long.lowestOneBit(suspects) - 1))) % 2 == 1;
                if (bytes[at] == '\\' || Lines.isBreak(bytes[at])) {
                    return -1;
                } else if (!isText && JsonSyntax.isContainer(bytes[at])) {
                    open++;
                } else if (!isText && (bytes[at] == '}' || bytes[at] == ']') && --open == 0) {
                    return at + 1;
                }
            }
            quotes += Long.bitCount(quoteBits);
        }
        return -1;
    }

    private int passString(byte[] bytes, int from, int to) {
        for (int position = from; position < to; position++) {
            byte value = bytes[position];
            if (value > '\\' || (value > '"' && value < '\\')) {
                escaped = false;
            } else if (Lines.isBreak(value) || (value == '"' && !escaped)) {
                inString = false;
                escaped = false;
                return value == '"' ? position + 1 : position;
            } else {
                escaped = value == '\\' && !escaped;
            }
        }
        return to;
    }

    private int passToken(byte value, int position) {
        if (depth == 0 && (Lines.isBreak(value) || (outerArrays > 0 && (value == ',' || value == ']')))) {
            inRecord = false;
            return position;
        } else if (Lines.isBreak(value)) {
            indentation = 0;
            return position + 1;
        } else if (value == ' ' || value == '\t') {
            indentation += indentation == NOT_AT_LINE_START ? 0 : 1;
            return position + 1;
        } else if (indentation != NOT_AT_LINE_START && startsLineOfNewRecord(value)) {
            inRecord = false;
            return position;
        }
        if (value == '"') {
            inString = true;
        } else if (JsonSyntax.isContainer(value)) {
            arrays[level(++depth)] = value == '[';
        } else if (value == '}' || value == ']') {
            inRecord = --depth > 0;
        }
        lastToken = value;
        return position + 1;
    }

    private boolean startsLineOfNewRecord(byte value) {
        boolean furtherLeft = indentation == 0 || indentation < firstIndentation;
        firstIndentation = firstIndentation == Integer.MAX_VALUE ? indentation : firstIndentation;
        indentation = NOT_AT_LINE_START;
        boolean valueAllowed = lastToken == ':' || (arrays[level(depth)] && (lastToken == '[' || lastToken == ','));
        return value == '{' && furtherLeft && !valueAllowed && depth < arrays.length;
    }

    private int level(long brackets) {
        return (int) Math.min(brackets, arrays.length) - 1;
    }
}
