package fogline.connectors.mqtt;

import fogline.api.data.Values;
import io.reactivex.disposables.Disposable;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Carries what happens on a connection from its network thread, which must never wait, to the thread that fills the
 * spool. While too much is unacknowledged the connection is not read, so memory is bounded and nothing is dropped.
 */
final class Arrivals implements AutoCloseable {
    private static final long MOST_BYTES = 6L << 20;

    /** About what the client and the spool hold for a message, beside its text. */
    private static final int BYTES_PER_MESSAGE = 600;

    /**
     * Taking a fast stream in groups saves most syncs and wake-ups. In MQTT 3.1.1 a broker sends too few messages ahead
     * for that.
     */
    private static final long GATHERING_MILLIS = 2;

    /** What the subscriber reacts to. */
    sealed interface Event {}

    /** @param received in nanoseconds since the epoch */
    record Arrived(Protocol.Incoming message, String topic, long received) implements Event {
        /** The client has its own copy of the payload and the topic. */
        long bytesHeld() {
            return BYTES_PER_MESSAGE + 2L * (message.payload().length + topic.length());
        }
    }

    /** @param acknowledged whether the broker granted QoS 1 */
    record Subscribed(boolean acknowledged) implements Event {}

    record Failed(String action, Throwable cause) implements Event {}

    private final Connection connection;
    private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();
    private final AtomicLong bytesHeld = new AtomicLong();

    private Arrivals(Connection connection) {
        this.connection = connection;
    }

    /** Starts on a connection that is not open yet. */
    static Arrivals listen(Connection connection, boolean withRetained) {
        Arrivals arrivals = new Arrivals(connection);
        Disposable listening = connection.protocol().messages(withRetained).subscribe(arrivals::arrive, arrivals::lose);
        // With no listener the client would acknowledge by itself, so this waits for the end.
        var unused = connection.ended().thenAccept(cause -> {
            listening.dispose();
            arrivals.lose(cause);
        });
        return arrivals;
    }

    void subscribe(String filter, boolean withRetained) {
        var unused = connection
                .protocol()
                .subscribe(filter, withRetained)
                .whenComplete((acknowledged, failure) -> events.add(
                        failure == null
                                ? new Subscribed(acknowledged)
                                : new Failed("cannot read \"" + filter + "\" from", failure)));
    }

    /** Gives null if nothing happens in time. */
    @Nullable
    Event next(long millis) throws InterruptedException {
        if (events.isEmpty() && connection.protocol() instanceof Version5) {
            Thread.sleep(GATHERING_MILLIS);
        }
        return events.poll(millis, TimeUnit.MILLISECONDS);
    }

    /** Lets the broker forget a message. Any thread may call it. */
    void acknowledge(Arrived arrived) {
        Connection.unlessEnded(arrived.message().acknowledge());
        hold(-arrived.bytesHeld());
    }

    @Override
    public void close() {
        connection.close();
    }

    private void arrive(Protocol.Incoming message) {
        Arrived arrived = new Arrived(message, message.topic().toString(), Values.now());
        hold(arrived.bytesHeld());
        events.add(arrived);
    }

    private void lose(Throwable cause) {
        events.add(new Failed("lost", cause));
    }

    private void hold(long bytes) {
        long before = bytesHeld.getAndAdd(bytes);
        if ((before < MOST_BYTES) != (before + bytes < MOST_BYTES)) {
            connection.readIf(() -> bytesHeld.get() < MOST_BYTES);
        }
    }
}
