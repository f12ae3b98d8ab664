package fogline.engine.backlog;

import fogline.api.data.Batch;
import fogline.api.data.Origin;
import fogline.engine.worker.Workforce;
import java.util.ArrayDeque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;

/** The part of a backlog that is in memory, and so with the workers. */
final class RecordsInMemory implements Assignment.Listener {
    /** Every checkpoint writes what is here, so it holds more than this only to keep the workers busy. */
    private static final long USUAL_BYTES = 1 << 20;

    /** The most for records, and as much again for results. */
    private static final long MOST_BYTES =
            Math.min(32 << 20, Runtime.getRuntime().maxMemory() / 16);

    private static final int RECORDS_PER_WORKER = 4;
    private static final int BYTES_PER_OBJECT = 96;

    /** Input text of this many times the size of its records mostly belongs to others, which were filtered out. */
    private static final int SPARSE = 32;

    /** The rest of a parcel may be done in a moment, and waking the host for each record would cost more than a cheap task. */
    private static final Executor SOON = CompletableFuture.delayedExecutor(1, TimeUnit.MILLISECONDS, Runnable::run);

    private final Workforce pool;
    private final BooleanSupplier memoryIsTight;
    private final Runnable attention;
    private final RunAheadLimit runAhead = new RunAheadLimit(MOST_BYTES);
    private final ArrayDeque<Assignment> assignments = new ArrayDeque<>();
    private final AtomicLong unfinished = new AtomicLong();
    private final AtomicLong bytes = new AtomicLong();
    private long positions;

    /** @param attention is run, on any thread, when there may be results to take or room for more */
    RecordsInMemory(Workforce pool, BooleanSupplier memoryIsTight, Runnable attention) {
        this.pool = pool;
        this.memoryIsTight = memoryIsTight;
        this.attention = attention;
    }

    /** Whether it has less than it would like. Any thread may ask. */
    boolean wantsMore() {
        long usual = memoryIsTight.getAsBoolean() ? 0 : USUAL_BYTES;
        return canHoldMore() && (bytes.get() < usual || unfinished.get() < RECORDS_PER_WORKER * (1 + pool.size()));
    }

    boolean canHoldMore() {
        return bytes.get() < MOST_BYTES;
    }

    boolean isEmpty() {
        return assignments.isEmpty();
    }

    void add(Parcel given) {
        Parcel parcel = given.withRecords(lightened(given.records()));
        Assignment assignment = new Assignment(parcel, bytesOf(parcel.records()), positions, runAhead, this);
        assignments.add(assignment);
        positions += parcel.size();
        bytes.addAndGet(assignment.bytes);
        unfinished.addAndGet(parcel.size());
        for (int row = 0; row < parcel.outcomes().size(); row++) {
            assignment.settle(row, parcel.outcomes().get(row));
        }
        if (parcel.outcomes().isEmpty() && !runAhead.isHalted()) {
            pool.submit(assignment);
        }
    }

    /** Hands over all that has nothing unfinished before it, each parcel behind its watermark. Gives the count. */
    long handOver(LongConsumer watermarks, OutcomeBatches results) {
        runAhead.setHostIsDue(false);
        long records = 0;
        while (!assignments.isEmpty()) {
            Assignment first = assignments.getFirst();
            watermarks.accept(first.parcel.watermark());
            records += first.handOver(results);
            if (!first.hasLeft()) {
                break;
            }
            assignments.removeFirst();
            bytes.addAndGet(-first.bytes);
        }
        pool.wake();
        return records;
    }

    void failAll(String reason) {
        assignments.forEach(assignment -> assignment.failRest(reason));
    }

    void save(Packer packer) {
        assignments.forEach(assignment -> assignment.save(packer));
    }

    /** No further record is started. Any thread may call this. */
    void halt() {
        runAhead.halt();
        pool.halt();
    }

    @Override
    public void unblocked() {
        runAhead.setHostIsDue(true);
        SOON.execute(attention);
    }

    @Override
    public void finished(int records) {
        unfinished.addAndGet(-records);
        attention.run();
    }

    private static Batch lightened(Batch records) {
        Origin origin = records.origin();
        return origin == null
                        || origin.text() instanceof KeptText
                        || origin.text().bytesHeld() < SPARSE * records.bytesHeld()
                ? records
                : KeptText.detach(records, origin);
    }

    private static long bytesOf(Batch records) {
        Origin origin = records.origin();
        return records.bytesHeld()
                + (origin == null ? 0 : origin.text().bytesHeld())
                + 2L * Long.BYTES * records.size()
                + BYTES_PER_OBJECT * (6L + records.schema().size());
    }
}
