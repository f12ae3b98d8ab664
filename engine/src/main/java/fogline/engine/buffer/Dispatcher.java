package fogline.engine.buffer;

import static java.util.Objects.requireNonNull;

import fogline.api.io.Reporter;
import fogline.engine.worker.Daemons;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;

/** The thread of an {@link Outbox} that drives its {@link Courier}, through any outage. */
final class Dispatcher implements Closeable {
    private static final long GRACE_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** What the outbox does, on this thread, once more has been delivered. */
    interface Progress {
        void made() throws IOException;
    }

    private final Ledger ledger;
    private final Shipping shipping;
    private final Refusals refusals;
    private final Courier courier;
    private final Reporter reporter;
    private final Outage outage;
    private final Progress progress;
    private final Thread thread = Daemons.named("fogline-outbox").newThread(this::run);
    private volatile boolean tried;
    private volatile boolean stopped;
    private boolean connected;
    private boolean down;
    private long released;

    Dispatcher(
            Ledger ledger,
            Shipping shipping,
            Refusals refusals,
            Courier courier,
            Reporter reporter,
            Progress progress) {
        this.ledger = ledger;
        this.shipping = shipping;
        this.refusals = refusals;
        this.courier = courier;
        this.reporter = reporter;
        this.outage = new Outage(reporter);
        this.progress = progress;
    }

    void start() {
        thread.start();
    }

    /** Lets the records before this one go. */
    synchronized void release(long end) {
        released = Math.max(released, end);
        notifyAll();
    }

    /** Whether the courier has had its first chance to connect, and so to prepare the other side. */
    boolean hasTried() {
        return tried;
    }

    /** Gives a courier that is not known to be down a moment to deliver what was released, and then stops it. */
    @Override
    public void close() throws IOException {
        if (stopped) {
            return;
        }
        try (shipping) {
            try (courier) {
                drain();
            } finally {
                Waiting.forEnd(thread);
            }
        }
    }

    private synchronized void drain() throws IOException {
        try {
            if (!Thread.currentThread().isInterrupted()) {
                Waiting.until(this, GRACE_NANOS, () -> down || ledger.delivered() >= released);
            }
        } finally {
            stopped = true;
            thread.interrupt();
        }
    }

    private void run() {
        try {
            while (!stopped) {
                if (connected) {
                    send();
                } else {
                    connect();
                }
            }
        } catch (IOException e) {
            fail(e);
        } catch (RuntimeException | Error e) {
            fail(
                    e instanceof UncheckedIOException unchecked
                            ? requireNonNull(unchecked.getCause())
                            : new IOException("cannot send: " + e, e));
        } finally {
            setDown(true);
        }
    }

    private void connect() throws IOException {
        OptionalLong count;
        try {
            count = courier.connect(shipping.stream());
        } catch (IOException e) {
            retryAfter(e);
            return;
        }
        connected = shipping.agree(count);
        tried = true;
        setDown(false);
        progress.made();
    }

    private void send() throws IOException {
        if (ledger.delivered() >= released()) {
            // While records wait, only their arrival ends an outage: a connection may work and yet refuse them.
            outage.over();
        }
        Parcel parcel = shipping.next(awaitRecords(), courier.mostRecords());
        if (parcel == null) {
            connected = false;
            return;
        }
        try {
            courier.send(parcel, refusals.attempt(ledger.delivered()));
        } catch (IOException e) {
            retryAfter(e);
            return;
        }
        shipping.arrived(parcel);
        refusals.arrived();
        outage.over();
        setDown(false);
        progress.made();
    }

    private void retryAfter(IOException failure) throws IOException {
        if (isEnding()) {
            throw failure;
        }
        connected = false;
        tried = true;
        setDown(true);
        progress.made();
        String why = Objects.requireNonNullElse(
                failure.getMessage(),
                "the connection failed (" + failure.getClass().getSimpleName() + ")");
        outage.failed(why, failure instanceof RetryAfter asked ? asked.pause() : Duration.ZERO);
    }

    private boolean isEnding() {
        return stopped || refusals.hasRunEnded();
    }

    private synchronized long released() {
        return released;
    }

    private synchronized long awaitRecords() throws IOException {
        Waiting.until(this, Waiting.FOR_EVER, () -> released > ledger.delivered());
        return released;
    }

    private synchronized void setDown(boolean now) {
        down = now;
        notifyAll();
    }

    private void fail(IOException cause) {
        if (!isEnding()) {
            reporter.fail(cause);
        }
    }
}
