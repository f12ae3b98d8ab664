package fogline.engine.step.window;

import java.util.Arrays;

/**
 * Hands out small numbers for use as array indexes, and uses again those that are given back.
 *
 * <p>It goes round in rising order. What is opened together then lies together, and is closed with few cache misses.
 */
final class Numbering {
    /** A new round starts only if more than one number in so many is free, which keeps the search short. */
    private static final int SLACK = 8;

    // A bit for each number. A BitSet would look for its highest bit whenever one is cleared.
    private long[] free = {};
    private int freeCount;
    private int word;
    private int limit;

    /** A length for an array that has no room for this number. */
    static int roomFor(int number) {
        return Math.addExact(number, 16 + (number >> 1));
    }

    int take() {
        while (word == free.length || free[word] == 0) {
            if (word < free.length) {
                word++;
            } else if (freeCount > limit / SLACK) {
                word = 0;
            } else {
                return limit++;
            }
        }
        int number = word * Long.SIZE + Long.numberOfTrailingZeros(free[word]);
        free[word] &= free[word] - 1;
        freeCount--;
        return number;
    }

    /** How many numbers are out. */
    int count() {
        return limit - freeCount;
    }

    void giveBack(int number) {
        if (number / Long.SIZE >= free.length) {
            free = Arrays.copyOf(free, roomFor(limit / Long.SIZE));
        }
        free[number / Long.SIZE] |= 1L << number;
        freeCount++;
    }
}
