package fogline.engine.format;

import fogline.engine.value.BadValue;
import fogline.engine.value.ByteSink;
import fogline.engine.value.Words;

/** Checks and reads the strings of JSON, in bytes that are padded as a {@link Chunk}'s are. */
public final class JsonStrings {
    private static final String ESCAPES = "\"\\/bfnrt";
    private static final String ESCAPED = "\"\\/\b\f\n\r\t";
    private static final int UNICODE_ESCAPE = 6;
    private static final int REPLACEMENT_CHARACTER = 0xFFFD;

    private JsonStrings() {}

    /**
     * The position after the string whose opening quote is at {@code start}.
     *
     * @throws BadValue if it is not valid
     */
    public static int end(byte[] bytes, int start) {
        int position = nextSpecial(bytes, start + 1);
        return bytes[position] == '"' ? position + 1 : endOfUnusual(bytes, position);
    }

    /** The text of a valid string that lies, with its quotes, from {@code start} up to {@code end}. */
    public static ByteSink text(byte[] bytes, int start, int end) {
        ByteSink text = new ByteSink(end - start);
        int position = start + 1;
        while (position < end - 1) {
            if (bytes[position] != '\\') {
                text.put(bytes[position++]);
            } else if (bytes[position + 1] == 'u') {
                position = putUnicode(bytes, position, text);
            } else {
                text.put(ESCAPED.charAt(ESCAPES.indexOf(bytes[position + 1])));
                position += 2;
            }
        }
        return text;
    }

    /** Whether a valid string is ASCII without escapes, so that its text is what lies between the quotes. */
    public static boolean isPlain(byte[] bytes, int start, int end) {
        return nextSpecial(bytes, start + 1) == end - 1;
    }

    /** Finds a quote, a backslash, a control character or a byte above ASCII. */
    private static int nextSpecial(byte[] bytes, int from) {
        int position = from;
        while (true) {
            long word = Words.at(bytes, position);
            // Flipping one bit puts the quote just above the control characters, so that one subtraction finds both.
            long quotesAndControls = (word ^ (0x02 * Words.EACH)) - 0x21 * Words.EACH;
            long backslashes = (word ^ ('\\' * Words.EACH)) - Words.EACH;
            long special = (quotesAndControls | backslashes | word) & Words.HIGH_BITS;
            if (special != 0) {
                return position + Words.firstSet(special);
            }
            position += Long.BYTES;
        }
    }

    private static int endOfUnusual(byte[] bytes, int from) {
        int position = from;
        while (bytes[position] != '"') {
            position = nextSpecial(bytes, endOfSpecial(bytes, position));
        }
        return position + 1;
    }

    private static int endOfSpecial(byte[] bytes, int position) {
        if (bytes[position] == '\\') {
            return endOfEscape(bytes, position);
        } else if (bytes[position] == 0 || Lines.isBreak(bytes[position])) {
            throw JsonSyntax.expected("a closing quote", bytes, position);
        } else if (bytes[position] > 0) {
            throw new BadValue("invalid JSON: a string holds a tab or other control character that is not escaped");
        }
        int end = Utf8.endOfCharacter(bytes, position, bytes.length);
        if (end < 0) {
            throw new BadValue("a string holds bytes that are not UTF-8, which is the only encoding of JSON");
        }
        return end;
    }

    private static int endOfEscape(byte[] bytes, int start) {
        if (ESCAPES.indexOf(bytes[start + 1]) >= 0) {
            return start + 2;
        } else if (bytes[start + 1] == 'u' && codeUnit(bytes, start) >= 0) {
            return start + UNICODE_ESCAPE;
        }
        throw JsonSyntax.expected("an escape such as \\\\ or \\n", bytes, start);
    }

    /** Half a surrogate pair is valid JSON but has no form in UTF-8. */
    private static int putUnicode(byte[] bytes, int start, ByteSink text) {
        char unit = (char) codeUnit(bytes, start);
        int next = start + UNICODE_ESCAPE;
        char following = bytes[next] == '\\' && bytes[next + 1] == 'u' ? (char) codeUnit(bytes, next) : 0;
        if (Character.isSurrogatePair(unit, following)) {
            text.put(Character.toString(Character.toCodePoint(unit, following)));
            return next + UNICODE_ESCAPE;
        }
        text.put(Character.toString(Character.isSurrogate(unit) ? REPLACEMENT_CHARACTER : unit));
        return next;
    }

    /** The value of the four digits of the escape at {@code start}; negative if they are not hexadecimal. */
    private static int codeUnit(byte[] bytes, int start) {
        int unit = 0;
        for (int position = start + 2; position < start + UNICODE_ESCAPE; position++) {
            unit = (unit << 4) | Character.digit(bytes[position], 16);
        }
        return unit;
    }
}
