package fogline.engine.step.combine;

import static java.util.Objects.requireNonNull;

import fogline.api.data.Batch;
import fogline.api.step.Watermarks;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Records that share a key, at most one from each input. */
final class OpenSet {
    // Written out, since chains of Comparator's own lambdas are several times slower.
    static final Comparator<OpenSet> BY_AGE = OpenSet::compareAges;
    static final Comparator<OpenSet> BY_KEY =
            (one, other) -> one.key != other.key ? Integer.compare(one.key, other.key) : compareAges(one, other);

    final int key;

    /** The event time of the record that opened it, or zero if time plays no part. */
    final long opened;

    /** Counts the sets in the order in which they were opened. */
    final long number;

    long oldest = Watermarks.END;
    long newest = Watermarks.START;

    private final @Nullable Batch[] batches;
    private final int[] rows;
    private int size;

    OpenSet(int key, long opened, long number, int inputs) {
        this.key = key;
        this.opened = opened;
        this.number = number;
        this.batches = new Batch[inputs];
        this.rows = new int[inputs];
    }

    void put(int input, Batch batch, int row) {
        batches[input] = batch;
        rows[input] = row;
        size++;
        if (batch.hasTimes()) {
            oldest = Math.min(oldest, batch.times()[row]);
            newest = Math.max(newest, batch.times()[row]);
        }
    }

    boolean has(int input) {
        return batches[input] != null;
    }

    boolean isComplete() {
        return size == batches.length;
    }

    Batch batch(int input) {
        return requireNonNull(batches[input]);
    }

    int row(int input) {
        return rows[input];
    }

    private static int compareAges(OpenSet one, OpenSet other) {
        if (one.opened != other.opened) {
            return Long.compare(one.opened, other.opened);
        }
        return one.number != other.number
                ? Long.compare(one.number, other.number)
                : Integer.compare(one.key, other.key);
    }
}
