package fogline.engine.worker;

import fogline.api.data.Batch;
import java.util.concurrent.atomic.AtomicInteger;

/** A job whose rows workers claim one by one, with no lock. */
final class ClaimableJob {
    static final int NONE = -1;

    final Job job;
    final Batch records;
    final long order;
    private final AtomicInteger next = new AtomicInteger();

    ClaimableJob(Job job, long order) {
        this.job = job;
        // A reject is shown from the job's own records, so no attempt needs a copy of their origin.
        this.records = job.records().withOrigin(null);
        this.order = order;
    }

    /** The next row, or {@link #NONE}. */
    int claim() {
        for (int row = next.get(); mayStart(row); row = next.get()) {
            if (next.compareAndSet(row, row + 1)) {
                return row;
            }
        }
        return NONE;
    }

    boolean canClaim() {
        return mayStart(next.get());
    }

    int unclaimed() {
        return records.size() - next.get();
    }

    private boolean mayStart(int row) {
        return row < records.size() && job.mayStart(row);
    }
}
