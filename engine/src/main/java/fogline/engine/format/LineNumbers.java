package fogline.engine.format;

import org.jspecify.annotations.Nullable;

/**
 * The line numbers of one chunk, worked out only when asked for.
 *
 * <p>Counting lines would cost the reading thread a pass over every byte, while decoders learn the count for free. So
 * each chunk leans on the one before it until that one's count is in.
 */
final class LineNumbers {
    private final byte[] bytes;
    private final int length;
    private @Nullable LineNumbers previous;
    private long first;
    private volatile int breaks = -1;
    private int lastMark;
    private int breaksBeforeLastMark;

    /** @param first the number of the first line, counted from the end of {@code previous} if there is one */
    LineNumbers(byte[] bytes, int length, @Nullable LineNumbers previous, long first) {
        this.bytes = bytes;
        this.length = length;
        this.previous = previous;
        this.first = first;
    }

    void note(int count) {
        breaks = count;
    }

    boolean isCounted() {
        return breaks >= 0;
    }

    /** Counts from the mark last asked for, so that a chunk full of rejects is still one pass. */
    synchronized long at(int mark) {
        breaksBeforeLastMark += Lines.count(bytes, lastMark, mark) - Lines.count(bytes, mark, lastMark);
        lastMark = mark;
        return settle() + breaksBeforeLastMark;
    }

    /** Lets go of the chunk before, and gives the number of the first line. */
    synchronized long settle() {
        if (previous != null) {
            first += previous.afterEnd();
            previous = null;
        }
        return first;
    }

    private long afterEnd() {
        if (!isCounted()) {
            note(Lines.count(bytes, 0, length));
        }
        return settle() + breaks;
    }
}
