package fogline.engine.format;

import fogline.engine.value.Words;

/**
 * Checks that bytes are UTF-8: no overlong form, no surrogate, nothing past U+10FFFF.
 *
 * <p>It is an automaton with no branch, since a processor cannot predict the lengths of characters. Each byte has a
 * word of moves, with six bits for each state. A state is the place of its own bits, so a move is one shift.
 */
public final class Utf8 {
    static final int STATE_BITS = 0x3F;
    static final int STUCK = 0;
    static final int BETWEEN_CHARACTERS = 6;

    /** Left for an automaton that extends this one. */
    static final int SPARE = 54;

    private static final int ONE_TO_GO = 12;
    private static final int TWO_TO_GO = 18;
    private static final int THREE_TO_GO = 24;
    private static final int AFTER_E0 = 30;
    private static final int AFTER_ED = 36;
    private static final int AFTER_F0 = 42;
    private static final int AFTER_F4 = 48;
    private static final long[] MOVES = moves();

    private Utf8() {}

    public static boolean isValid(byte[] bytes, int from, int to) {
        int position = from;
        while (position + Long.BYTES <= to && (Words.at(bytes, position) & Words.HIGH_BITS) == 0) {
            position += Long.BYTES;
        }
        long state = BETWEEN_CHARACTERS;
        for (; position < to; position++) {
            state = MOVES[bytes[position] & 0xFF] >>> state;
        }
        return (state & STATE_BITS) == BETWEEN_CHARACTERS;
    }

    /** A new table, after the Unicode standard's table 3-7. */
    static long[] moves() {
        long[] moves = new long[256];
        allow(moves, BETWEEN_CHARACTERS, 0x00, 0x7F, BETWEEN_CHARACTERS);
        allow(moves, BETWEEN_CHARACTERS, 0xC2, 0xDF, ONE_TO_GO);
        allow(moves, BETWEEN_CHARACTERS, 0xE1, 0xEF, TWO_TO_GO);
        allow(moves, BETWEEN_CHARACTERS, 0xF1, 0xF3, THREE_TO_GO);
        allow(moves, BETWEEN_CHARACTERS, 0xE0, 0xE0, AFTER_E0);
        allow(moves, BETWEEN_CHARACTERS, 0xED, 0xED, AFTER_ED);
        allow(moves, BETWEEN_CHARACTERS, 0xF0, 0xF0, AFTER_F0);
        allow(moves, BETWEEN_CHARACTERS, 0xF4, 0xF4, AFTER_F4);
        allow(moves, AFTER_E0, 0xA0, 0xBF, ONE_TO_GO);
        allow(moves, AFTER_ED, 0x80, 0x9F, ONE_TO_GO);
        allow(moves, AFTER_F0, 0x90, 0xBF, TWO_TO_GO);
        allow(moves, AFTER_F4, 0x80, 0x8F, TWO_TO_GO);
        allow(moves, THREE_TO_GO, 0x80, 0xBF, TWO_TO_GO);
        allow(moves, TWO_TO_GO, 0x80, 0xBF, ONE_TO_GO);
        allow(moves, ONE_TO_GO, 0x80, 0xBF, BETWEEN_CHARACTERS);
        return moves;
    }

    /** Has the bytes from {@code first} to {@code last} lead from one state to another, in place of any earlier move. */
    static void allow(long[] moves, int state, int first, int last, int next) {
        for (int value = first; value <= last; value++) {
            moves[value] = (moves[value] & ~((long) STATE_BITS << state)) | ((long) next << state);
        }
    }
}
