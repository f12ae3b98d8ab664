package fogline.engine.step.combine;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.step.Watermarks;
import it.unimi.dsi.fastutil.objects.ObjectHeapPriorityQueue;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs that are read as one, in order of time. Where times are equal, the run that was added first comes first. */
final class SortedRuns {
    private static final class Entry {
        final SortedRun run;
        final long number;
        final long bytes;

        /** That of the run's next row, kept here since the heap compares it so often. */
        long time;

        Entry(SortedRun run, long number) {
            this.run = run;
            this.number = number;
            bytes = Scratch.cost(run.batch());
            time = run.time();
        }
    }

    private final ObjectHeapPriorityQueue<Entry> heap = new ObjectHeapPriorityQueue<>(SortedRuns::compare);
    private final Set<SortedRun> byAge = new LinkedHashSet<>();
    private long added;
    private long bytes;

    void add(SortedRun run) {
        Entry entry = new Entry(run, added++);
        heap.enqueue(entry);
        byAge.add(run);
        bytes += entry.bytes;
    }

    /** About how much memory the runs take. */
    long bytesHeld() {
        return bytes;
    }

    /** The time of the first row; {@link Watermarks#END} if there is none. */
    long firstTime() {
        return heap.isEmpty() ? Watermarks.END : heap.first().time;
    }

    /** Takes the first row out, and adds it to {@code rows}. */
    void moveFirstTo(BatchBuilder rows) {
        SortedRun run = heap.first().run;
        rows.addRow(run.batch(), run.row());
        step(1);
    }

    /**
     * Takes out the first run's rows before this time, up to the end of its batch, if no other run's come between them.
     * That is the rule for input in order, and needs no work for each row.
     */
    @Nullable
    Batch takeUnmixedBefore(long time) {
        Entry first = heap.dequeue();
        long latestUnmixed =
                heap.isEmpty() ? Watermarks.END : heap.first().time - (first.number < heap.first().number ? 0 : 1);
        heap.enqueue(first);
        SortedRun run = first.run;
        int rows = run.rowsUpTo(Math.min(time - 1, latestUnmixed));
        if (latestUnmixed < time - 1 && rows < run.rowsLeftInBatch()) {
            return null;
        }
        Batch taken = run.batch().slice(run.row(), run.row() + rows);
        step(rows);
        return taken;
    }

    private void step(int rows) {
        SortedRun run = heap.first().run;
        if (run.step(rows)) {
            heap.first().time = run.time();
            heap.changed();
        } else {
            bytes -= heap.dequeue().bytes;
            byAge.remove(run);
            run.close();
        }
    }

    /** Takes every row out, in order. */
    void drain(Consumer<Batch> action) {
        while (!heap.isEmpty()) {
            BatchBuilder rows = new BatchBuilder(heap.first().run.batch().schema());
            while (!heap.isEmpty() && rows.size() < Batch.PREFERRED_ROWS) {
                moveFirstTo(rows);
            }
            action.accept(rows.build());
        }
    }

    /** Shows every row, run after run. */
    void forEach(Consumer<Batch> action) {
        byAge.forEach(run -> run.forEachLeft(action));
    }

    void close() {
        byAge.forEach(SortedRun::close);
    }

    private static int compare(Entry one, Entry other) {
        int byTime = Long.compare(one.time, other.time);
        return byTime != 0 ? byTime : Long.compare(one.number, other.number);
    }
}
