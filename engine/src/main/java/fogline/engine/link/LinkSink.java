package fogline.engine.link;

import fogline.api.data.Batch;
import fogline.api.data.BytesColumn;
import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.io.Reporter;
import fogline.api.io.TimedSink;
import fogline.api.io.WriteContext;
import fogline.api.step.Output;
import fogline.api.step.Watermarks;
import fogline.engine.buffer.Guarantee;
import fogline.engine.buffer.NumbersFile;
import fogline.engine.buffer.Outbox;
import fogline.engine.buffer.PartlyOpened;
import fogline.engine.worker.Daemons;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.snakeyaml.engine.v2.exceptions.Mark;

/**
 * Numbers a stream's records and puts them in an outbox, as messages. They leave at once where a replay would repeat
 * them, and otherwise once a checkpoint covers them. Time rides with the next records, or else goes alone soon after.
 */
final class LinkSink implements TimedSink {
    private static final long TICK_MILLIS = 200;
    /** A live link says this often that it is there. */
    private static final long HEARTBEAT_TICKS = 25;

    private static final int MESSAGE_BYTES = 256 << 10;

    private record Encoded(int count, byte[] bytes) {}

    private final Framing framing;
    private final Outbox outbox;
    private final Schema messages;
    /** The run, the edition, and the number after the last record that was let go. */
    private final NumbersFile sent;

    private final Upstream upstream;
    private final long run;
    private final int edition;
    private final Thread ticker;

    private long next;
    private long watermark;
    private boolean idle;
    private boolean timeIsUnsent;
    private long quietTicks;
    private long doubtsCovered;
    private boolean closed;

    private LinkSink(
            LinkPlan plan,
            Framing framing,
            Outbox outbox,
            NumbersFile sent,
            Header start,
            Upstream upstream,
            Reporter reporter) {
        this.framing = framing;
        this.outbox = outbox;
        this.messages = schema(framing);
        this.sent = sent;
        this.upstream = upstream;
        run = start.run();
        edition = start.edition();
        next = start.first();
        watermark = start.watermark();
        timeIsUnsent = true;
        ticker = Daemons.named("fogline-link").newThread(() -> keepTime(plan.live(), reporter));
    }

    static LinkSink open(LinkPlan plan, WriteContext context, Upstream upstream) throws IOException {
        byte[] state = context.state();
        Numbering stored = state == null || state.length == 0 ? null : Numbering.read(state);
        Files.createDirectories(context.folder());
        try (PartlyOpened opening = new PartlyOpened()) {
            NumbersFile sent = opening.add(NumbersFile.open(context.folder().resolve("sent"), 0, 0, 0));
            Header start = stored == null
                    ? Numbering.start()
                    : stored.resume(
                            upstream,
                            sentUpTo(sent, stored.next().run(), stored.next().edition())
                                    > stored.next().first(),
                            context.reporter());
            Framing framing = plan.framing().get();
            Outbox outbox = Outbox.open(
                    context.at(stored == null ? null : stored.outbox()),
                    schema(framing),
                    Guarantee.NUMBERED,
                    plan.capacity(),
                    plan.courier().create());
            return opening.done(new LinkSink(plan, framing, outbox, sent, start, upstream, context.reporter()));
        }
    }

    @Override
    public Delivery prepare(Batch batch, Output rejects) {
        List<Encoded> parts = new ArrayList<>();
        encode(batch, parts, rejects);
        return () -> write(parts);
    }

    @Override
    public synchronized void advance(long to) throws IOException {
        if (to == Watermarks.END && timeIsUnsent && watermark != Watermarks.START && watermark != Watermarks.END) {
            // The end does not stand in for the last time before it: that may complete a silence, and the end does not.
            append(new Encoded(0, new byte[0]));
        }
        watermark = Math.max(watermark, to);
        timeIsUnsent = true;
        if (to == Watermarks.END) {
            write(List.of(new Encoded(0, new byte[0])));
        }
    }

    @Override
    public synchronized void idle(boolean now) {
        idle = now;
        timeIsUnsent = true;
    }

    @Override
    public synchronized Mark mark() {
        Mark inner = outbox.mark();
        long end = next;
        long doubts = upstream.doubts().getAsLong();
        byte[] state = new Numbering(header(0), upstream.lineage(), inner.state()).toBytes();
        return new Mark() {
            @Override
            public byte[] state() {
                return state;
            }

            @Override
            public void sync() throws IOException {
                inner.sync();
            }

            @Override
            public void committed() throws IOException {
                covered(end, doubts);
                inner.committed();
            }
        };
    }

    @Override
    public boolean isFull() {
        return outbox.isFull();
    }

    @Override
    public boolean isSettled() {
        return outbox.isSettled();
    }

    @Override
    public void finish() throws IOException {
        outbox.finish();
    }

    @Override
    public void close() throws IOException {
        synchronized (this) {
            closed = true;
        }
        try (sent) {
            outbox.close();
        }
    }

    /** The name makes an outbox refuse a new layout while messages of the old one wait. */
    private static Schema schema(Framing framing) {
        return new Schema(List.of(new Field("link " + framing.layout(), Type.BYTES)), null);
    }

    private static long sentUpTo(NumbersFile sent, long run, int edition) {
        return sent.get(0) == run && sent.get(1) == edition ? sent.get(2) : 0;
    }

    private void encode(Batch batch, List<Encoded> parts, Output rejects) {
        byte[] bytes = framing.records(batch);
        if (bytes.length > MESSAGE_BYTES && batch.size() > 1) {
            int step = Math.max(1, batch.size() / (bytes.length / MESSAGE_BYTES + 1));
            for (int from = 0; from < batch.size(); from += step) {
                encode(batch.slice(from, Math.min(batch.size(), from + step)), parts, rejects);
            }
        } else if (bytes.length > framing.largest()) {
            rejects.reject(
                    batch,
                    0,
                    "the record has " + bytes.length + " bytes, and a link takes at most " + framing.largest());
        } else {
            parts.add(new Encoded(batch.size(), bytes));
        }
    }

    private synchronized void write(List<Encoded> parts) throws IOException {
        for (Encoded part : parts) {
            append(part);
        }
        releaseIfRepeatable();
    }

    private void append(Encoded part) throws IOException {
        byte[] message = framing.message(header(part.count()), part.bytes());
        outbox.add(Batch.of(messages, 1, new BytesColumn(1, message, new int[] {0, message.length}, null)));
        next += part.count();
        timeIsUnsent = false;
        quietTicks = 0;
    }

    private Header header(int count) {
        return new Header(run, edition, next, count, watermark, idle);
    }

    private synchronized void covered(long end, long doubts) throws IOException {
        noteSent(end);
        doubtsCovered = doubts;
        releaseIfRepeatable();
        // Not before, since a crash would lose the run that the first messages had named.
        if (ticker.getState() == Thread.State.NEW) {
            ticker.start();
        }
    }

    private void releaseIfRepeatable() throws IOException {
        if (upstream.repeats() && upstream.doubts().getAsLong() == doubtsCovered) {
            noteSent(next);
            outbox.release();
        }
    }

    private void noteSent(long end) throws IOException {
        if (end > sentUpTo(sent, run, edition)) {
            sent.set(run, edition, end);
        }
    }

    private void keepTime(boolean live, Reporter reporter) {
        try {
            do {
                Thread.sleep(TICK_MILLIS);
            } while (tick(live));
        } catch (IOException e) {
            reporter.fail(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Time alone needs no checkpoint, as long as it overtakes no record. Tells whether to go on. */
    private synchronized boolean tick(boolean live) throws IOException {
        if (closed || watermark == Watermarks.END) {
            return false;
        }
        boolean due = timeIsUnsent || (live && ++quietTicks >= HEARTBEAT_TICKS);
        if (due && outbox.isSettled()) {
            append(new Encoded(0, new byte[0]));
            outbox.release();
        }
        return true;
    }
}
