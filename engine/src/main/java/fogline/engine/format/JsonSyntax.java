package fogline.engine.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.engine.value.BadValue;
import fogline.engine.value.Words;

/**
 * Checks JSON and finds where its values end, in bytes that are padded as a {@link Chunk}'s are.
 *
 * <p>The padding is valid nowhere in JSON, so no method needs to be told where the text ends. Each takes the position at
 * which something starts, gives the position after it, and throws {@link BadValue} if it is not valid.
 */
public enum JsonSyntax {
    /** A line break ends the text. */
    ONE_LINE,
    /** A line break is white space. */
    ANY_LAYOUT;

    /** How deep objects and arrays may nest. */
    public static final int DEEPEST = 128;

    private static final int LONGEST_SHOWN = 24;
    private static final long TRUE = 0x65_75_72_74L;
    private static final long NULL = 0x6C_6C_75_6EL;
    private static final long FALSE = 0x65_73_6C_61_66L;

    public int skipSpace(byte[] bytes, int from) {
        int position = from;
        while (bytes[position] == ' '
                || bytes[position] == '\t'
                || (this == ANY_LAYOUT && Lines.isBreak(bytes[position]))) {
            position++;
        }
        return position;
    }

    /** Any value that has {@code depth} objects and arrays around it. */
    public int value(byte[] bytes, int start, int depth) {
        if (bytes[start] == '"') {
            return JsonStrings.end(bytes, start);
        }
        return isContainer(bytes[start]) ? container(bytes, start, depth) : unquoted(bytes, start);
    }

    public static boolean isContainer(byte first) {
        // The two differ in one bit.
        return (first | ('{' ^ '[')) == '{';
    }

    /** A number, true, false or null. */
    public static int unquoted(byte[] bytes, int start) {
        return bytes[start] > '9' ? word(bytes, start) : number(bytes, start);
    }

    /** Passes an opening bracket and the space after it. */
    public int open(byte[] bytes, int start, int depth) {
        checkDepth(depth);
        return skipSpace(bytes, start + 1);
    }

    public static void checkDepth(int depth) {
        if (depth >= DEEPEST) {
            throw new BadValue("objects and arrays nest more than " + DEEPEST + " deep");
        }
    }

    /** From the end of a member or element, finds the start of the next or else the closing bracket. */
    public int next(byte[] bytes, int from, char closing) {
        int position = skipSpace(bytes, from);
        if (bytes[position] == closing) {
            return position;
        } else if (bytes[position] != ',') {
            throw expected("a comma or " + closing, bytes, position);
        }
        position = skipSpace(bytes, position + 1);
        if (bytes[position] == closing) {
            throw expected("more after the comma", bytes, position);
        }
        return position;
    }

    public static int key(byte[] bytes, int start) {
        if (bytes[start] != '"') {
            throw expected("a key in double quotes", bytes, start);
        }
        return JsonStrings.end(bytes, start);
    }

    /** From the end of a key, finds the start of its value. */
    public int colon(byte[] bytes, int from) {
        int position = skipSpace(bytes, from);
        if (bytes[position] != ':') {
            throw expected("a colon", bytes, position);
        }
        return skipSpace(bytes, position + 1);
    }

    /** The reason why the text at this position is not valid. */
    public static BadValue expected(String what, byte[] bytes, int position) {
        int end = position;
        while (end < position + LONGEST_SHOWN && (bytes[end] & 0xFF) >= ' ') {
            end++;
        }
        String found = end > position
                ? new String(bytes, position, end - position, UTF_8) + (end - position == LONGEST_SHOWN ? "..." : "")
                : bytes[end] == 0 || Lines.isBreak(bytes[end]) ? "the end of the line" : "a control character";
        boolean notFinite = found.startsWith("NaN") || found.startsWith("Inf");
        return new BadValue("invalid JSON: "
                + (notFinite
                        ? "it has no NaN or Infinity, so write null"
                        : "expected " + what + " but found " + found));
    }

    private int container(byte[] bytes, int start, int depth) {
        char closing = bytes[start] == '{' ? '}' : ']';
        int position = open(bytes, start, depth);
        while (bytes[position] != closing) {
            int value = closing == '}' ? colon(bytes, key(bytes, position)) : position;
            position = next(bytes, value(bytes, value, depth + 1), closing);
        }
        return position + 1;
    }

    /** Picks among the words by arithmetic, since a processor cannot predict a sensor's true and false. */
    private static int word(byte[] bytes, int start) {
        long word = Words.at(bytes, start);
        long four = word & 0xFFFF_FFFFL;
        int notFalse = Long.signum((word & 0xFF_FFFF_FFFFL) ^ FALSE);
        if ((notFalse & Long.signum(four ^ TRUE) & Long.signum(four ^ NULL)) != 0) {
            throw expected("a value", bytes, start);
        }
        return start + 5 - notFalse;
    }

    /** Most numbers end within a word. Those need no branch on their point, which a processor could not predict. */
    private static int number(byte[] bytes, int start) {
        int first = bytes[start] == '-' ? start + 1 : start;
        long word = Words.at(bytes, first);
        long others = notDigits(word);
        long point = others & -others & Words.equalTo('.', word);
        long ends = others ^ point;
        long unusual = (others & 0x80) // It starts with no digit,
                | (Words.equalTo('0', word) & ~(others >>> Byte.SIZE) & 0x80) // or with a zero before another,
                | (ends & (point << Byte.SIZE)) // or has none after its point,
                | (ends & -ends & Words.equalTo('e', word | 0x20 * Words.EACH)); // or has an exponent.
        return unusual == 0 && ends != 0 ? first + Words.firstSet(ends) : anyNumber(bytes, first);
    }

    private static int anyNumber(byte[] bytes, int first) {
        int position = bytes[first] == '0' ? first + 1 : digits(bytes, first, "a value");
        if (bytes[position] == '.') {
            position = digits(bytes, position + 1, "a digit after the point");
        }
        return bytes[position] == 'e' || bytes[position] == 'E' ? exponent(bytes, position + 1) : position;
    }

    private static int exponent(byte[] bytes, int start) {
        return digits(bytes, bytes[start] == '+' || bytes[start] == '-' ? start + 1 : start, "an exponent");
    }

    private static int digits(byte[] bytes, int start, String what) {
        int position = start;
        long others;
        while ((others = notDigits(Words.at(bytes, position))) == 0) {
            position += Long.BYTES;
        }
        position += Words.firstSet(others);
        if (position == start) {
            throw expected(what, bytes, start);
        }
        return position;
    }

    private static long notDigits(long word) {
        long values = word ^ ('0' * Words.EACH);
        return (((values & ~Words.HIGH_BITS) + (0x7F - 9) * Words.EACH) | values) & Words.HIGH_BITS;
    }
}
