package fogline.engine.format.json;

import java.util.Arrays;

/**
 * Where the values of a few records lie: a row for each record, a slot for each {@link PathNode}.
 *
 * <p>A span is a start and an end in one long, or 0 if the record has no such value. The rows are few and used over and
 * over, so that they and their text stay in the processor's nearest cache.
 */
final class Spans {
    static final int ROWS = 128;

    private final long[] spans;
    private final long[] column = new long[ROWS];
    private final boolean[] suspect;
    private final int slots;
    private int rows;

    Spans(int slots) {
        this.slots = slots;
        this.suspect = new boolean[slots];
        this.spans = new long[slots * ROWS];
    }

    static long of(int start, int end) {
        return ((long) end << Integer.SIZE) | start;
    }

    static int start(long span) {
        return (int) span;
    }

    static int end(long span) {
        return (int) (span >>> Integer.SIZE);
    }

    /** How many rows have been ended. This is also the number of the one being filled. */
    int rows() {
        return rows;
    }

    long get(int row, int slot) {
        return spans[row * slots + slot];
    }

    /** One slot of every row, in an array that the next call overwrites. */
    long[] column(int slot) {
        for (int row = 0; row < rows; row++) {
            column[row] = spans[row * slots + slot];
        }
        return column;
    }

    /** Where the record of this row starts. The root of the tree is the record itself. */
    int mark(int row) {
        return start(get(row, 0));
    }

    void set(int slot, int start, int end) {
        spans[startOfRow() + slot] = of(start, end);
    }

    /** For a loop that sets many slots of the row being filled, from {@link #startOfRow} on. */
    long[] all() {
        return spans;
    }

    int startOfRow() {
        return rows * slots;
    }

    /** Notes that a slot may hold a string with escapes. The others need no second look for them. */
    void suspect(int slot) {
        suspect[slot] = true;
    }

    boolean isSuspect(int slot) {
        return suspect[slot];
    }

    void endRow() {
        rows++;
    }

    void discardRow() {
        Arrays.fill(spans, rows * slots, (rows + 1) * slots, 0);
    }

    void clear() {
        Arrays.fill(spans, 0, rows * slots, 0);
        Arrays.fill(suspect, false);
        rows = 0;
    }
}
