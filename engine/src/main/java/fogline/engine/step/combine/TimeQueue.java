package fogline.engine.step.combine;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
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

    /** Takes the first row out, and adds it to {@code rows}. */
    void moveFirstTo(BatchBuilder rows) {
        SortedRuns runs = onDisk.firstTime() <= inMemory.firstTime() ? onDisk : inMemory;
        runs.moveFirstTo(rows);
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
