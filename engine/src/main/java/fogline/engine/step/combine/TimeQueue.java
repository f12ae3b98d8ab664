package fogline.engine.step.combine;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.data.Schema;
import fogline.api.step.Watermarks;
import java.util.function.Consumer;

/**
 * Gives back rows in order of time, then of arrival: an external merge sort that can be read while it is filled.
 *
 * <p>Each batch is a sorted run. When those in memory outgrow their allowance, they are merged into one run on disk.
 */
final class TimeQueue {
    private final Scratch scratch;
    // The rows on disk all arrived before those in memory.
    private final SortedRuns onDisk = new SortedRuns();
    private final SortedRuns inMemory = new SortedRuns();
    private int lastTaken;

    TimeQueue(Scratch scratch) {
        this.scratch = scratch;
    }

    void add(Batch batch) {
        if (batch.size() == 0) {
            return;
        }
        inMemory.add(new SortedRun(batch));
        if (inMemory.bytesHeld() > scratch.memoryBytes()) {
            SpillFile file = new SpillFile(scratch.folder());
            inMemory.drain(file::add);
            onDisk.add(new SortedRun(file));
        }
    }

    /** The time of the first row; {@link Watermarks#END} if there is none. */
    long firstTime() {
        return Math.min(onDisk.firstTime(), inMemory.firstTime());
    }

    /** Takes out the first rows, at least one and at most about a batch. {@link #firstTime} must be before {@code time}. */
    Batch takeBefore(long time, Schema schema) {
        Batch unmixed = onDisk.firstTime() == Watermarks.END ? inMemory.takeUnmixedBefore(time) : null;
        if (unmixed != null) {
            return unmixed;
        }
        BatchBuilder rows = new BatchBuilder(schema, lastTaken + lastTaken / 8);
        while (rows.size() < Batch.PREFERRED_ROWS && firstTime() < time) {
            (onDisk.firstTime() <= inMemory.firstTime() ? onDisk : inMemory).moveFirstTo(rows);
        }
        lastTaken = rows.size();
        return rows.build();
    }

    /** Shows every row, in an order in which adding them to a new queue makes it equal to this one. */
    void forEach(Consumer<Batch> action) {
        onDisk.forEach(action);
        inMemory.forEach(action);
    }

    void close() {
        onDisk.close();
    }
}
