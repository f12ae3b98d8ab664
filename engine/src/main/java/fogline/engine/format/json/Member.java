package fogline.engine.format.json;

import fogline.engine.value.Words;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The text that leads up to a value in an object, such as {@code , "temp": }, and what to do with that value.
 *
 * <p>Each remembers the one that came next last time. When a record has its keys in the same order, one comparison does
 * the work of checking the comma, the key and the colon and of looking the key up.
 */
final class Member {
    private static final int TWO_WORDS = 2 * Long.BYTES;

    final int length;

    /** The node that has exactly this key. */
    final @Nullable PathNode exact;

    final List<PathNode> otherSpellings;

    /** The one slot that a scalar goes to, which is the root's if no field reads it; -1 if there is more to do. */
    final int slot;

    @Nullable
    Member next;

    private final byte[] text;
    private final long firstWord;
    private final long firstMask;
    private final long secondWord;
    private final long secondMask;

    Member(byte[] bytes, int from, int to, @Nullable PathNode exact, List<PathNode> otherSpellings) {
        this.length = to - from;
        this.exact = exact;
        this.otherSpellings = otherSpellings;
        boolean simple =
                otherSpellings.isEmpty() && (exact == null || exact.children().isEmpty());
        slot = !simple ? -1 : exact == null ? 0 : exact.slot;
        text = Arrays.copyOfRange(bytes, from, to);
        firstWord = Words.at(bytes, from);
        firstMask = mask(length);
        secondWord = Words.at(bytes, from + Long.BYTES);
        secondMask = mask(length - Long.BYTES);
    }

    boolean isAt(byte[] bytes, int position) {
        long first = (Words.at(bytes, position) ^ firstWord) & firstMask;
        long second = (Words.at(bytes, position + Long.BYTES) ^ secondWord) & secondMask;
        return (first | second) == 0 && (length <= TWO_WORDS || isAllAt(bytes, position));
    }

    private boolean isAllAt(byte[] bytes, int position) {
        return position + length < bytes.length && Arrays.equals(text, 0, length, bytes, position, position + length);
    }

    private static long mask(int bytes) {
        return bytes >= Long.BYTES ? -1 : (1L << (Byte.SIZE * Math.max(bytes, 0))) - 1;
    }
}
