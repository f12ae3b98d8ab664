package fogline.engine.journal;

import it.unimi.dsi.fastutil.longs.Long2LongLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives out the numbers of runs. A run that started after the last checkpoint starts again after a crash, perhaps in
 * another order. Its record then gets the same number, so that it stays one run.
 */
final class RunNumbers {
    /** So that resuming takes a small part of the heap. The oldest are given up, since they make way in the files first. */
    private static final long MOST_AWAITED = Runtime.getRuntime().maxMemory() / 1024;

    /** For each {@link Fact.Start#key}, the oldest run that is awaited. */
    private final Long2LongOpenHashMap awaited = new Long2LongOpenHashMap();

    /** For an awaited run, the next one with an equal record. */
    private final Long2LongOpenHashMap alike = new Long2LongOpenHashMap();

    private volatile long next;

    RunNumbers(long next) {
        this.next = next;
    }

    /** Awaits the runs of a line whose start is undone. */
    synchronized void await(Timeline timeline, long line) {
        Long2LongLinkedOpenHashMap keys = new Long2LongLinkedOpenHashMap();
        timeline.replay((micros, fact, heading, standing) -> {
            if (fact instanceof Fact.Started started && heading.line() == line) {
                for (Fact.Start start : started.starts()) {
                    if (standing == Timeline.Standing.UNDONE) {
                        keys.put(start.run(), start.key(started.step()));
                        if (keys.size() > MOST_AWAITED) {
                            keys.removeFirstLong();
                        }
                    } else {
                        keys.remove(start.run());
                    }
                }
            }
        });
        while (!keys.isEmpty()) {
            long run = keys.lastLongKey();
            long later = awaited.put(keys.removeLastLong(), run);
            if (later != 0) {
                alike.put(run, later);
            }
        }
    }

    long next() {
        return next;
    }

    synchronized boolean awaitsAny() {
        return !awaited.isEmpty();
    }

    /** The same starts, with their numbers. */
    synchronized List<Fact.Start> give(String step, List<Fact.Start> starts) {
        List<Fact.Start> numbered = new ArrayList<>(starts.size());
        long fresh = next;
        for (Fact.Start start : starts) {
            long earlier = awaited.isEmpty() ? 0 : takeAwaited(start.key(step));
            numbered.add(new Fact.Start(
                    earlier == 0 ? fresh++ : earlier, start.checksum(), start.name(), start.cause(), start.place()));
        }
        next = fresh;
        return numbered;
    }

    /** The first of so many new numbers in a row. */
    synchronized long giveFresh(int count) {
        long first = next;
        next = first + count;
        return first;
    }

    private long takeAwaited(long key) {
        long run = awaited.remove(key);
        long later = alike.remove(run);
        if (later != 0) {
            awaited.put(key, later);
        }
        return run;
    }
}
