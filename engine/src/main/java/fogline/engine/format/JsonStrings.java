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
    private static final int AFTER_BACKSLASH = Utf8.SPARE;
    private static final long[] MOVES = moves();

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

    /** As {@link #end}, for a string that is all ASCII and has no escapes; -1 for any other, valid or not. */
    public static int endOfSimple(byte[] bytes, int start) {
        int position = nextSpecial(bytes, start + 1);
        return bytes[position] == '"' ? position + 1 : -1;
    }

    /** The text of a valid string that lies, with its quotes, from {@code start} up to {@code end}. */
    public static ByteSink text(byte[] bytes, int start, int end) {
        ByteSink text = new ByteSink(end - start);
        int position = start + 1;
        while (position < end - 1) {
            if (bytes[position] != '\\') {
                int next = Math.min(nextBackslash(bytes, position, end), end - 1);
                text.put(bytes, position, next);
                position = next;
            } else if (bytes[position + 1] == 'u') {
                position = putUnicode(bytes, position, text);
            } else {
                text.put(ESCAPED.charAt(ESCAPES.indexOf(bytes[position + 1])));
                position += 2;
            }
        }
        return text;
    }

    /** Whether a valid string has no escapes, so that its text is what lies between the quotes. */
    public static boolean isPlain(byte[] bytes, int start, int end) {
        return nextBackslash(bytes, start + 1, end) >= end;
    }

    /** At or past {@code to} if there is none. */
    private static int nextBackslash(byte[] bytes, int from, int to) {
        for (int position = from; position < to; position += Long.BYTES) {
            long found = Words.equalTo('\\', Words.at(bytes, position));
            if (found != 0) {
                return position + Words.firstSet(found);
            }
        }
        return to;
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
        while (true) {
            long state = Utf8.BETWEEN_CHARACTERS;
            long next;
            while ((next = afterWord(state, Words.at(bytes, position)) & Utf8.STATE_BITS) != Utf8.STUCK) {
                state = next;
                position += Long.BYTES;
            }
            while (((next = MOVES[bytes[position] & 0xFF] >>> state) & Utf8.STATE_BITS) != Utf8.STUCK) {
                state = next;
                position++;
            }
            state &= Utf8.STATE_BITS;
            if (state == AFTER_BACKSLASH) {
                position = endOfUnicodeEscape(bytes, position - 1);
            } else if (state == Utf8.BETWEEN_CHARACTERS && bytes[position] == '"') {
                return position + 1;
            } else {
                throw fault(bytes, position, state == Utf8.BETWEEN_CHARACTERS);
            }
        }
    }

    /** A state that is stuck stays so, which saves a test after each byte. */
    private static long afterWord(long start, long word) {
        long state = start;
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            state = MOVES[(int) (word >>> shift) & 0xFF] >>> state;
        }
        return state;
    }

    /** Those of UTF-8, but that they pass short escapes, and are stuck at a quote or a control character. */
    private static long[] moves() {
        long[] moves = Utf8.moves();
        Utf8.allow(moves, Utf8.BETWEEN_CHARACTERS, 0, ' ' - 1, Utf8.STUCK);
        Utf8.allow(moves, Utf8.BETWEEN_CHARACTERS, '"', '"', Utf8.STUCK);
        Utf8.allow(moves, Utf8.BETWEEN_CHARACTERS, '\\', '\\', AFTER_BACKSLASH);
        for (int i = 0; i < ESCAPES.length(); i++) {
            Utf8.allow(moves, AFTER_BACKSLASH, ESCAPES.charAt(i), ESCAPES.charAt(i), Utf8.BETWEEN_CHARACTERS);
        }
        return moves;
    }

    private static BadValue fault(byte[] bytes, int position, boolean betweenCharacters) {
        if (!betweenCharacters || bytes[position] < 0) {
            return new BadValue("a string holds bytes that are not UTF-8, which is the only encoding of JSON");
        }
        return bytes[position] == 0 || Lines.isBreak(bytes[position])
                ? JsonSyntax.expected("a closing quote", bytes, position)
                : new BadValue("invalid JSON: a string holds a tab or other control character that is not escaped");
    }

    private static int endOfUnicodeEscape(byte[] bytes, int start) {
        if (bytes[start + 1] == 'u' && codeUnit(bytes, start) >= 0) {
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
