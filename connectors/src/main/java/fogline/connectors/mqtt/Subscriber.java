package fogline.connectors.mqtt;

import fogline.api.io.Reporter;
import fogline.engine.buffer.Outage;
import fogline.engine.buffer.Spool;
import fogline.engine.worker.Daemons;
import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps a subscription going, on a thread of its own, through any number of connections. */
final class Subscriber implements Closeable {
    private static final long STOP_MILLIS = 3000;

    private final Dialer dialer;
    private final Session session;
    private final boolean sharedId;
    private final Reporter reporter;
    private final Outage outage;

    private volatile @Nullable Thread thread;
    private volatile boolean closed;

    /** @param sharedId whether the user chose the client id, which may then have been used for other topics */
    Subscriber(Dialer dialer, Session session, boolean sharedId, Reporter reporter) {
        this.dialer = dialer;
        this.session = session;
        this.sharedId = sharedId;
        this.reporter = reporter;
        outage = new Outage(reporter);
    }

    void start(Spool spool) {
        Thread started = Daemons.named("fogline-mqtt-subscriber").newThread(() -> run(spool));
        thread = started;
        started.start();
    }

    /** Waits for the last acknowledgements to be sent, so that the next run reads nothing again. */
    @Override
    public void close() {
        closed = true;
        Thread running = thread;
        try {
            if (running != null) {
                running.interrupt();
                running.join(STOP_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void run(Spool spool) {
        try {
            while (!closed) {
                Optional<String> failure = attempt(spool);
                if (failure.isPresent() && !closed) {
                    outage.failed(failure.get());
                }
            }
        } catch (IOException | RuntimeException | Error e) {
            if (!closed) {
                reporter.fail(e instanceof IOException known ? known : new IOException(e));
            }
        }
    }

    /** Reads from one connection, and gives the reason for its end, unless that was a stop. */
    private Optional<String> attempt(Spool spool) throws IOException {
        boolean withRetained = !session.isRetainedRead();
        Arrivals arrivals;
        try {
            arrivals = dialer.dial(true, opening -> Arrivals.listen(opening, withRetained));
        } catch (IOException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
        try (arrivals) {
            // A broker may keep a session and yet have lost its subscription, so this is done every time.
            arrivals.subscribe(session.filter(), withRetained);
            return new SpoolFeed(arrivals, spool, session, sharedId)
                    .run(acknowledged -> subscribed(spool, acknowledged))
                    .map(failed -> dialer.explain(failed.action(), failed.cause()));
        } finally {
            spool.connected(false);
        }
    }

    private void subscribed(Spool spool, boolean acknowledged) {
        outage.over();
        dialer.succeeded();
        spool.connected(true);
        if (!acknowledged) {
            reporter.notice(dialer.broker() + " grants only QoS 0, so it keeps no messages while this flow is away");
        }
    }
}
