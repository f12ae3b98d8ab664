package fogline.engine.step.combine;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.step.Watermarks;
import it.unimi.dsi.fastutil.objects.ObjectHeapPriorityQueue;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Runs that are read as one, in order of time. Where times are equal, the run that was added first comes first. */
final class SortedRuns {
    private record Entry(SortedRun run, long number, long bytes) {}

    private final ObjectHeapPriorityQueue<Entry> heap = new ObjectHeapPriorityQueue<>(SortedRuns::compare);
    private final Set<SortedRun> byAge = new LinkedHashSet<>();
    private long added;
    private long bytes;

    void add(SortedRun run) {
        Entry entry = new Entry(run, added++, Scratch.cost(run.batch()));
        heap.enqueue(entry);
        byAge.add(run);
        bytes += entry.bytes();
    }

    /** About how much memory the runs take. */
    long bytesHeld() {
        return bytes;
    }

    /** The time of the first row; {@link Watermarks#END} if there is none. */
    long firstTime() {
        return heap.isEmpty() ? Watermarks.END : heap.first().run().time();
    }

    /** Takes the first row out, and adds it to {@code rows}. */
    void moveFirstTo(BatchBuilder rows) {
        SortedRun run = heap.first().run();
        rows.addRow(run.batch(), run.row());
        if (run.step()) {
            heap.changed();
        } else {
            bytes -= heap.dequeue().bytes();
            byAge.remove(run);
            run.close();
        }
    }

    /** Takes every row out, in order. */
    void drain(Consumer<Batch> action) {
        while (!heap.isEmpty()) {
            BatchBuilder rows = new BatchBuilder(heap.first().run().batch().schema());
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
        int byTime = Long.compare(one.run().time(), other.run().time());
        return byTime != 0 ? byTime : Long.compare(one.number(), other.number());
    }
}
