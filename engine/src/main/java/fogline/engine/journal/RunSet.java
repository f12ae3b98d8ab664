package fogline.engine.journal;

import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.Arrays;

/**
 * Numbers of runs, as one bit each where they lie close together. A step may keep millions of records in files, and
 * their runs must then not fill the heap.
 */
final class RunSet {
    /** By a run's number divided by 64. */
    private final Long2LongOpenHashMap words = new Long2LongOpenHashMap();

    void add(long run) {
        long index = run / Long.SIZE;
        words.put(index, words.get(index) | (1L << (run % Long.SIZE)));
    }

    /** Those that the other set lacks, lowest first. */
    long[] without(RunSet other) {
        long[] indexes = words.keySet().toLongArray();
        Arrays.sort(indexes);
        long[] runs = new long
                [Arrays.stream(indexes)
                        .mapToInt(index -> Long.bitCount(only(index, other)))
                        .sum()];
        int count = 0;
        for (long index : indexes) {
            for (long bits = only(index, other); bits != 0; bits &= bits - 1) {
                runs[count++] = index * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
        }
        return runs;
    }

    private long only(long index, RunSet other) {
        return words.get(index) & ~other.words.get(index);
    }
}
