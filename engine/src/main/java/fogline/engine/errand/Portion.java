package fogline.engine.errand;

import fogline.api.data.Batch;
import fogline.engine.worker.Job;
import org.jspecify.annotations.Nullable;

/** Neighbouring rows of a job, given to one node. */
final class Portion implements Job {
    /** Noting the time of every attempt would cost more than the quickest do. */
    private static final int TIMED_EVERY = 16;

    private final Job job;
    private final int from;
    private final int to;
    private final NodePool node;
    private final SitePool pool;

    Portion(Job job, int from, int to, NodePool node, SitePool pool) {
        this.job = job;
        this.from = from;
        this.to = to;
        this.node = node;
        this.pool = pool;
    }

    int size() {
        return to - from;
    }

    /** Has the node with the backlog do a row after all. */
    void giveBack(int row) {
        pool.redo(job, from + row);
    }

    @Override
    public Batch records() {
        return job.records().slice(from, to);
    }

    @Override
    public String id(int row) {
        return job.id(from + row);
    }

    /** The job was asked as the rows were dealt. */
    @Override
    public boolean mayStart(int row) {
        return !pool.isHalted();
    }

    @Override
    public void attempted(int row, int number, long nanos, @Nullable String failure) {
        job.attempted(from + row, number, nanos, failure);
        if (row % TIMED_EVERY == 0) {
            pool.timed(nanos);
        }
        if (number == 1) {
            pool.tried(node);
        }
    }

    @Override
    public void succeeded(int row, Batch result) {
        job.succeeded(from + row, result);
    }

    @Override
    public void failed(int row, String reason) {
        job.failed(from + row, reason);
    }
}
