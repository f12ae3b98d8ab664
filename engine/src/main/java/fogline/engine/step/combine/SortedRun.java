package fogline.engine.step.combine;

import fogline.api.data.Batch;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rows in order of time, and a place among them. They are one batch in memory, or many in a file. */
final class SortedRun {
    private final @Nullable SpillFile file;
    private int nextInFile = 1;
    private Batch batch;
    private int row;

    /** The rows of a batch that is not empty, sorted; equal times keep their order. */
    SortedRun(Batch batch) {
        this.file = null;
        this.batch = sorted(batch.withOrigin(null));
    }

    /** The rows of a file that is sorted and not empty. */
    SortedRun(SpillFile file) {
        this.file = file;
        this.batch = file.get(0);
    }

    Batch batch() {
        return batch;
    }

    int row() {
        return row;
    }

    long time() {
        return batch.times()[row];
    }

    /** Moves to the next row, and says whether there is one. */
    boolean step() {
        if (++row < batch.size()) {
            return true;
        }
        if (file == null || nextInFile == file.size()) {
            return false;
        }
        batch = file.get(nextInFile++);
        row = 0;
        return true;
    }

    /** Shows the rows that are left, without moving. */
    void forEachLeft(Consumer<Batch> action) {
        action.accept(batch.slice(row, batch.size()));
        for (int i = nextInFile; file != null && i < file.size(); i++) {
            action.accept(file.get(i));
        }
    }

    void close() {
        if (file != null) {
            file.close();
        }
    }

    private static Batch sorted(Batch batch) {
        long[] times = batch.times();
        int inOrder = 1;
        while (inOrder < batch.size() && times[inOrder - 1] <= times[inOrder]) {
            inOrder++;
        }
        if (inOrder == batch.size()) {
            return batch;
        }
        int[] rows = IntStream.range(0, batch.size()).toArray();
        IntArrays.stableSort(rows, (one, other) -> Long.compare(times[one], times[other]));
        return batch.take(rows, rows.length);
    }
}
