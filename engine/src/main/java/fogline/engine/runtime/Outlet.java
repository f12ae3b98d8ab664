package fogline.engine.runtime;

import fogline.api.io.Sink;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;

/** An open sink. Its batches are prepared on all cores, and written by a thread of its own. */
final class Outlet {
    final String step;
    final Sink sink;

    private final AtomicLong written = new AtomicLong();
    private volatile boolean readerGone;

    Outlet(String step, Sink sink) {
        this.step = step;
        this.sink = sink;
    }

    void prepare(Event event, Emitter output) {
        if (event instanceof Event.Rows rows && !readerGone) {
            int rejectedBefore = output.rejectCount();
            Sink.Delivery delivery = sink.prepare(rows.batch(), output);
            int accepted = rows.batch().size() - (output.rejectCount() - rejectedBefore);
            output.send(0, new Event.Ready(delivery, accepted, rows.bytesHeld()));
        }
    }

    void write(Event.Ready ready) throws IOException {
        try {
            if (!readerGone) {
                ready.delivery().write();
                written.addAndGet(ready.rows());
            }
        } catch (Sink.ReaderGone e) {
            readerGone = true;
        }
    }

    void finish() throws IOException {
        try {
            if (!readerGone) {
                sink.finish();
            }
        } catch (Sink.ReaderGone e) {
            readerGone = true;
        }
    }

    long written() {
        return written.get();
    }

    boolean isReaderGone() {
        return readerGone;
    }
}
