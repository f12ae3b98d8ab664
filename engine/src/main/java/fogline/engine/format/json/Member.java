package fogline.engine.format.json;

import fogline.engine.format.JsonSyntax;
import fogline.engine.value.Words;
import it.unimi.dsi.fastutil.HashCommon;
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

    /** The slot of the object in which it stands. */
    final int owner;

    /** Whether its text has no comma before the key. */
    final boolean isFirst;

    final int length;
    final String key;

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

    Member(
            int owner,
            byte[] bytes,
            int from,
            int to,
            String key,
            @Nullable PathNode exact,
            List<PathNode> otherSpellings) {
        this.owner = owner;
        this.length = to - from;
        this.isFirst = bytes[JsonSyntax.ANY_LAYOUT.skipSpace(bytes, from)] != ',';
        this.key = key;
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

    /** A quick hash of the first two words, as far as a colon. */
    static int hashToColon(byte[] bytes, int from) {
        long first = Words.at(bytes, from);
        long second = Words.at(bytes, from + Long.BYTES);
        long colons = Words.equalTo(':', first);
        long inSecond = Words.equalTo(':', second);
        // All the bits below the lowest that is set; and none of the second word if the first has a colon.
        long text = (first & (colons - 1) & ~colons)
                + 31 * (second & (inSecond - 1) & ~inSecond & ~((colons | -colons) >> 63));
        return (int) HashCommon.mix(text);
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
