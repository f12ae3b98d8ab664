package fogline.engine.backlog;

import fogline.api.data.Batch;
import fogline.engine.worker.Job;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** A parcel that is with the workers. They fill in its outcomes in any order, and one thread takes them out in order. */
final class Assignment implements Job {
    /** Hears from the workers. */
    interface Listener {
        /** The record that all others wait for has its outcome. */
        void unblocked();

        /** So many records, which were a whole assignment, all have theirs. */
        void finished(int records);
    }

    final Parcel parcel;

    /** The memory that its records take. */
    final long bytes;

    private final long position;
    private final RunAheadLimit runAhead;
    private final Listener listener;
    private final AtomicReferenceArray<@Nullable Outcome> outcomes;
    private final AtomicInteger unfinished;
    private volatile int awaited = -1;
    private int taken;

    /** @param position that of its first record, as {@link RunAheadLimit} counts */
    Assignment(Parcel parcel, long bytes, long position, RunAheadLimit runAhead, Listener listener) {
        this.parcel = parcel;
        this.bytes = bytes;
        this.position = position;
        this.runAhead = runAhead;
        this.listener = listener;
        this.outcomes = new AtomicReferenceArray<>(parcel.size());
        this.unfinished = new AtomicInteger(parcel.size());
    }

    @Override
    public Batch records() {
        return parcel.records();
    }

    @Override
    public String id(int row) {
        return Serials.id(parcel.serials()[row], parcel.records(), row);
    }

    @Override
    public boolean mayStart(int row) {
        return runAhead.mayStart(position + row);
    }

    @Override
    public void succeeded(int row, Batch result) {
        settle(row, new Outcome.Rows(result));
    }

    @Override
    public void failed(int row, String reason) {
        // Whatever stops this process may have stopped the program or the service too. The next run tries again.
        if (!runAhead.isHalted()) {
            settle(row, new Outcome.Failure(reason));
        }
    }

    void settle(int row, Outcome outcome) {
        runAhead.hold(outcome.bytesHeld());
        outcomes.set(row, outcome);
        if (unfinished.decrementAndGet() == 0) {
            listener.finished(parcel.size());
        } else if (row == awaited) {
            listener.unblocked();
        }
    }

    /** Fails the records that have no outcome. The workers must have gone. */
    void failRest(String reason) {
        for (int row = taken; row < parcel.size(); row++) {
            if (outcomes.get(row) == null) {
                settle(row, new Outcome.Failure(reason));
            }
        }
    }

    /** Hands over the outcomes that have nothing unfinished before them, and gives their count. */
    int handOver(OutcomeBatches results) {
        int before = taken;
        long freed = 0;
        for (Outcome outcome = next(); outcome != null; outcome = next()) {
            results.add(parcel.records(), taken, outcome);
            freed += outcome.bytesHeld();
            outcomes.lazySet(taken++, null);
        }
        results.flush();
        runAhead.release(position + taken, freed);
        return taken - before;
    }

    boolean hasLeft() {
        return taken == parcel.size();
    }

    void save(Packer packer) {
        for (int row = taken; row < parcel.size(); row++) {
            packer.add(parcel, row, outcomes.get(row));
        }
    }

    private @Nullable Outcome next() {
        if (taken == parcel.size()) {
            return null;
        }
        if (outcomes.get(taken) == null) {
            // Said before looking again, so that either this thread sees the outcome or its worker sees the wait.
            awaited = taken;
        }
        return outcomes.get(taken);
    }
}
