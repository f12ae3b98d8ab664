package fogline.engine.journal;

import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * Numbers of runs, as one bit each where they lie close together. A step may keep millions of records in files, and
 * their runs must then not fill the heap.
 */
final class RunSet {
    /** By a run's number divided by 64. None is 0. */
    private final Long2LongOpenHashMap words = new Long2LongOpenHashMap();

    void add(long run) {
        long index = run / Long.SIZE;
        words.put(index, words.get(index) | (1L << (run % Long.SIZE)));
    }

    long size() {
        return words.values().longStream().map(Long::bitCount).sum();
    }

    /** Those that the other set lacks. */
    RunSet without(RunSet other) {
        RunSet rest = new RunSet();
        // In the map's own order, the keys would crowd together in one that is still small.
        for (long index : indexes()) {
            long bits = words.get(index) & ~other.words.get(index);
            if (bits != 0) {
                rest.words.put(index, bits);
            }
        }
        return rest;
    }

    /** Those from {@code first} up to {@code end}, lowest first. */
    LongStream between(long first, long end) {
        return Arrays.stream(indexes())
                .filter(index -> index >= first / Long.SIZE && index <= end / Long.SIZE)
                .mapMulti((index, runs) -> {
                    for (long bits = words.get(index); bits != 0; bits &= bits - 1) {
                        runs.accept(index * Long.SIZE + Long.numberOfTrailingZeros(bits));
                    }
                })
                .filter(run -> run >= first && run < end);
    }

    LongStream all() {
        return between(0, Long.MAX_VALUE);
    }

    private long[] indexes() {
        long[] indexes = words.keySet().toLongArray();
        Arrays.sort(indexes);
        return indexes;
    }
}
