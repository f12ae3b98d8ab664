package fogline.engine.buffer;

import fogline.api.data.Batch;
import fogline.api.data.Schema;
import fogline.api.io.Reporter;
import fogline.api.io.Sink;
import fogline.api.io.WriteContext;
import fogline.api.option.Option;
import fogline.api.option.Quantities;
import fogline.api.step.Output;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.snakeyaml.engine.v2.exceptions.Mark;

/** A sink that keeps its records on disk until a {@link Courier} has delivered them, so that the flow never waits for a network. */
public final class Outbox implements Sink {
    public static final Option<Long> CAPACITY = Option.withDefault(
            "outbox",
            Quantities.SIZE,
            "1GiB",
            "How much output may wait on disk while the other side is away or slow. When that is full, the sources"
                    + " that lead here pause.");

    private final Log log;
    private final Ledger ledger;
    private final Guarantee guarantee;
    private final long capacity;
    private final Reporter reporter;
    private final Fullness fullness;
    private final Refusals refusals;
    private final Dispatcher dispatcher;
    private volatile long checkpointed;
    private boolean wasSettled;

    private Outbox(
            Log log,
            Ledger ledger,
            OutboxRecovery.Resumed resumed,
            Guarantee guarantee,
            long capacity,
            Courier courier,
            Reporter reporter) {
        this.log = log;
        this.ledger = ledger;
        this.guarantee = guarantee;
        this.capacity = capacity;
        this.reporter = reporter;
        this.checkpointed = log.end();
        this.fullness = new Fullness(
                capacity,
                reporter,
                "the outbox is full, so its sources pause until more is delivered; a larger \"outbox\" would hold more");
        this.refusals = new Refusals(reporter, resumed.refusals());
        Shipping shipping = new Shipping(log, ledger, resumed.replay(), guarantee, reporter);
        this.dispatcher = new Dispatcher(ledger, shipping, refusals, courier, reporter, this::tidy);
    }

    /**
     * Opens the outbox in the sink's folder, and starts to deliver what waits there. The courier is closed with it.
     *
     * @throws IOException also if records wait that have other fields
     */
    public static Outbox open(WriteContext context, Schema schema, Guarantee guarantee, long capacity, Courier courier)
            throws IOException {
        Path folder = context.folder().resolve("outbox");
        try (PartlyOpened opening = new PartlyOpened()) {
            opening.add(courier);
            Log log = opening.add(Log.open(folder, capacity));
            Ledger ledger = opening.add(new Ledger(folder));
            OutboxRecovery.Resumed resumed =
                    new OutboxRecovery(folder, log, ledger).resume(context.state(), schema, guarantee);
            if (guarantee == Guarantee.AT_LEAST_ONCE
                    && context.reporter().custody().isBehind()) {
                ledger.doubt(log);
            }
            Outbox outbox = new Outbox(log, ledger, resumed, guarantee, capacity, courier, context.reporter());
            context.reporter().gauge("outbox_bytes", () -> log.bytesFrom(ledger.delivered()));
            courier.reportTo(context.reporter());
            outbox.fullness.update(log);
            outbox.dispatcher.release(log.end());
            outbox.dispatcher.start();
            return opening.done(outbox);
        }
    }

    @Override
    public Delivery prepare(Batch batch, Output rejects) {
        List<StoredBatches.Encoded> entries = StoredBatches.encode(batch);
        return () -> {
            append(entries);
            if (guarantee == Guarantee.AT_LEAST_ONCE) {
                release();
            }
        };
    }

    /** Takes a batch as a delivery does, and leaves it waiting. */
    public void add(Batch batch) throws IOException {
        append(StoredBatches.encode(batch));
    }

    /** Lets all that it holds go, without a checkpoint. */
    public void release() {
        dispatcher.release(log.end());
    }

    @Override
    public Mark mark() {
        long end = log.end();
        byte[] state = Stored.encode(LongStream.concat(LongStream.of(ledger.id(), end), refusals.saved())
                .toArray());
        return new Mark() {
            @Override
            public byte[] state() {
                return state;
            }

            @Override
            public void sync() throws IOException {
                log.sync();
            }

            @Override
            public void committed() {
                checkpointed = end;
                dispatcher.release(end);
            }
        };
    }

    @Override
    public boolean isFull() {
        return fullness.isFull();
    }

    @Override
    public boolean isSettled() {
        return dispatcher.hasTried() && ledger.delivered() == log.end();
    }

    @Override
    public long undelivered() {
        return log.end() - ledger.delivered();
    }

    @Override
    public void finish() throws IOException {
        dispatcher.close();
        if (ledger.delivered() == log.end()) {
            ledger.newStream(log.end());
            log.clear();
        }
    }

    @Override
    public void close() throws IOException {
        try (log;
                ledger) {
            dispatcher.close();
            long waiting = checkpointed - ledger.delivered();
            if (waiting > 0) {
                reporter.notice("not yet delivered, and kept for the next run: " + waiting
                        + (guarantee == Guarantee.NUMBERED ? " message" : " record") + (waiting == 1 ? "" : "s"));
            }
        }
    }

    private void append(List<StoredBatches.Encoded> entries) throws IOException {
        for (StoredBatches.Encoded entry : entries) {
            log.append(entry.count(), entry.bytes());
        }
        report();
    }

    /** While there is room, records that no checkpoint covers are kept though delivered, for a {@link Replay}. */
    private void tidy() throws IOException {
        log.trim(
                guarantee != Guarantee.NUMBERED && log.bytes() < capacity / 2
                        ? Math.min(ledger.delivered(), checkpointed)
                        : ledger.delivered());
        report();
    }

    private void report() {
        boolean changed = fullness.update(log);
        synchronized (this) {
            boolean settled = isSettled();
            changed |= settled != wasSettled;
            wasSettled = settled;
        }
        if (changed) {
            reporter.changed();
        }
    }
}
