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

    /** How many rows from here on, within the present batch, are no later than this. */
    int rowsUpTo(long time) {
        return endOf(batch, row, time) - row;
    }

    int rowsLeftInBatch() {
        return batch.size() - row;
    }

    /** Moves on by so many rows of the present batch, and says whether there is another. */
    boolean step(int rows) {
        row += rows;
        if (row < batch.size()) {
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

    /** The first row from {@code from} on that is later than {@code time}, in a sorted batch; or else its size. */
    static int endOf(Batch batch, int from, long time) {
        long[] times = batch.times();
        int end = from;
        while (end < batch.size() && times[end] <= time) {
            end++;
        }
        return end;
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
