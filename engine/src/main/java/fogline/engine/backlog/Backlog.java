package fogline.engine.backlog;

import fogline.api.data.Batch;
import fogline.api.io.CannotResume;
import fogline.api.io.Reporter;
import fogline.api.step.Output;
import fogline.api.step.Restorable;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.api.step.Watermarks;
import fogline.engine.worker.Workforce;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The records that a slow step has in hand. They go to its pool, and leave in the order of their arrival, with the
 * watermarks in their places. They are the step's state, so a checkpoint waits for no attempt.
 *
 * <p>No call waits, and it takes all that it is offered: a host holds input back while it {@link #isFull}. One thread
 * calls it at a time, but for the methods that say otherwise.
 */
public final class Backlog implements Restorable {
    private static final String TABLE = "records in hand";
    private static final int LONG_QUEUE_PER_WORKER = 4;

    private final Terms terms;
    private final Workforce pool;
    private final Reporter reporter;
    private final @Nullable Overflow overflow;
    private final Serials serials;
    private final RecordsInMemory inMemory;
    private final AtomicBoolean due = new AtomicBoolean();
    private final AtomicLong inHand = new AtomicLong();
    private volatile @Nullable String abandoned;
    private long latest = Watermarks.START;
    private long announced = Watermarks.START;
    private boolean idle;
    private boolean announcedIdle;

    /**
     * @param pool is closed with it
     * @param overflow null if all has to fit in memory
     * @param reporter hears of a change, on any thread, when it {@link #isDue}
     */
    public Backlog(
            Terms terms,
            Workforce pool,
            BooleanSupplier memoryIsTight,
            @Nullable Overflow overflow,
            Reporter reporter) {
        this.terms = terms;
        this.pool = pool;
        this.reporter = reporter;
        this.overflow = overflow;
        this.serials = new Serials(terms.byPlace());
        this.inMemory = new RecordsInMemory(pool, memoryIsTight, this::becomeDue);
        reporter.gauge("backlog_records", inHand::get);
        reporter.gauge("backlog_bytes", overflow == null ? () -> 0 : overflow::bytes);
    }

    /** How many records a saved state has in hand; none if it is not a backlog's. */
    public static long recordsIn(SavedState state) {
        long records = 0;
        for (Batch rows : state.rows(TABLE)) {
            records += rows.size();
        }
        return records + Overflow.recordsIn(state);
    }

    public void offer(Batch records) {
        Parcel parcel = new Parcel(records, serials.next(records), latest, List.of());
        inHand.addAndGet(records.size());
        // A finite source waits when memory holds enough, so only what was on its way comes after that.
        if (overflow != null
                && (overflow.records() > 0 || !(terms.live() ? inMemory.wantsMore() : inMemory.canHoldMore()))) {
            overflow.add(parcel);
        } else {
            inMemory.add(parcel);
        }
        due.set(true);
    }

    public void offerWatermark(long watermark) {
        latest = Math.max(latest, watermark);
        due.set(true);
    }

    /** It is idle itself only while it also has nothing in hand, or its records would be taken for late. */
    public void offerIdle(boolean inputIsIdle) {
        idle = inputIsIdle;
        due.set(true);
    }

    /** Whether {@link #collect} may have something to do. Any thread may ask. */
    public boolean isDue() {
        return due.get();
    }

    /** Passes on what has nothing unfinished before it, which is no more than fits in memory. */
    public void collect(Output output, Timeline timeline) throws IOException {
        due.set(false);
        announceIdle(announcedIdle && idle && inHand.get() == 0, timeline);
        String reason = abandoned;
        if (reason != null) {
            inMemory.failAll(reason);
        }
        inHand.addAndGet(-inMemory.handOver(
                watermark -> announce(watermark, timeline), new OutcomeBatches(terms.output(), output)));
        while (overflow != null && overflow.records() > 0 && (inMemory.isEmpty() || inMemory.wantsMore())) {
            overflow.take().forEach(inMemory::add);
            due.set(true);
        }
        if (inHand.get() == 0) {
            announce(latest, timeline);
            announceIdle(idle, timeline);
        }
    }

    /** Whether a source that can wait should. Any thread may ask. */
    public boolean isFull() {
        return !inMemory.wantsMore() || (overflow != null && overflow.hasStored());
    }

    /** Whether even a source with urgent work elsewhere has to wait. Any thread may ask. */
    public boolean isAtCapacity() {
        return overflow == null ? isFull() : overflow.isFull();
    }

    /** How many records it has taken and not yet passed on. They are the last that it took. Any thread may ask. */
    public long inHand() {
        return inHand.get();
    }

    /** Whether it holds many more records than its workers can take at once. */
    public boolean isLong() {
        return (double) inHand.get() > LONG_QUEUE_PER_WORKER * Math.max(1.0, pool.size());
    }

    /** Whether all that it was offered has left, watermarks included. */
    public boolean isEmpty() {
        return inHand.get() == 0 && announced >= latest;
    }

    /** The last watermark that it was offered, for {@link SavedState#watermark}. */
    public long watermark() {
        return latest;
    }

    /** Starts no further record, before a last checkpoint. Any thread may call this. */
    public void halt() {
        inMemory.halt();
    }

    /** Whether any attempt is under way. Any thread may ask. */
    public boolean isWorking() {
        return pool.running() > 0;
    }

    /** Makes a reject of each record that is not finished, and of all that come later. Any thread may call this. */
    public void abandon(String reason) {
        inMemory.halt();
        pool.close();
        abandoned = reason;
        becomeDue();
    }

    /** The rows of records have no key and stand alone, so a host may deal them out in any way. */
    @Override
    public void save(StateWriter writer) {
        serials.save(writer);
        Packer packer = new Packer(terms.input(), rows -> writer.write(TABLE, rows));
        inMemory.save(packer);
        packer.flush();
        if (overflow != null) {
            overflow.save(writer);
        }
    }

    /** The rows may come from several instances. Each one's order is kept, and no record falls behind a watermark. */
    @Override
    public void restore(SavedState state) {
        latest = state.watermark(0);
        serials.restore(state);
        List<Parcel> parcels = new ArrayList<>();
        state.rows(TABLE).forEach(rows -> parcels.addAll(Unpacker.parcels(rows, terms)));
        parcels.sort(Comparator.comparingLong(Parcel::watermark));
        parcels.forEach(parcel -> inMemory.add(parcel.noLaterThan(latest)));
        inHand.set(parcels.stream().mapToLong(Parcel::size).sum() + restoreOverflow(state));
        due.set(true);
    }

    @Override
    public void close() {
        pool.close();
    }

    private long restoreOverflow(SavedState state) {
        if (overflow == null) {
            if (state.rows(Overflow.TABLE).iterator().hasNext()) {
                throw new UncheckedIOException(
                        new CannotResume("some of its records wait in files that cannot be read here"));
            }
            return 0;
        }
        try {
            overflow.restore(state);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return overflow.records();
    }

    private void becomeDue() {
        if (!due.getAndSet(true)) {
            reporter.changed();
        }
    }

    private void announce(long watermark, Timeline timeline) {
        if (watermark > announced) {
            announced = watermark;
            timeline.advance(watermark);
        }
    }

    private void announceIdle(boolean now, Timeline timeline) {
        if (now != announcedIdle) {
            announcedIdle = now;
            timeline.idle(now);
        }
    }
}
