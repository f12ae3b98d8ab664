package fogline.analytics.labelled;

import java.io.IOException;
import java.util.function.Supplier;

/** Refuses rows as soon as learning from them would not fit in the heap, and not minutes later. */
final class HeapBudget {
    private static final long BYTES_FOR_A_ROW = 300;
    private static final long BYTES_FOR_A_LABEL = 2 << 20;
    private static final long BYTES_FOR_THE_REST = 40 << 20;

    private final long heap;
    private long needed = BYTES_FOR_THE_REST;

    HeapBudget(long heap) {
        this.heap = heap;
    }

    /** @param labels how many there are so far */
    void add(String text, int labels, Supplier<String> place) throws IOException {
        boolean isLatin = text.chars().allMatch(character -> character <= 0xFF);
        needed += BYTES_FOR_A_ROW + (isLatin ? 1L : 2L) * text.length();
        if (needed + labels * BYTES_FOR_A_LABEL > heap) {
            throw new IOException(place.get() + ": learning from the rows up to here takes all of the heap, which is "
                    + (heap >> 20) + "MiB. Train on fewer rows, or allow more memory, as with FOGLINE_JAVA_OPTS=-Xmx"
                    + (((4 * heap) >> 30) + 1) + "g.");
        }
    }
}
