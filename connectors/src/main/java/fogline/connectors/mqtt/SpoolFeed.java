package fogline.connectors.mqtt;

import com.hivemq.client.mqtt.datatypes.MqttTopicFilter;
import fogline.api.io.Message;
import fogline.engine.buffer.Spool;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts the messages of one connection into the spool. */
final class SpoolFeed {
    /** No packet ends the retained messages. They are taken to be over at a live message, or after this much quiet. */
    private static final long QUIET_MILLIS = 250;

    private static final byte[] NO_KEY = new byte[0];

    private final Arrivals arrivals;
    private final Spool spool;
    private final Session session;
    private final @Nullable MqttTopicFilter wanted;

    /** Messages become durable in order, so this is true once all are. */
    private AtomicBoolean lastRetainedStored = new AtomicBoolean(true);

    private boolean subscribed;

    /** @param sharedId whether the broker's session may hold other subscriptions, whose messages are then left out */
    SpoolFeed(Arrivals arrivals, Spool spool, Session session, boolean sharedId) {
        this.arrivals = arrivals;
        this.spool = spool;
        this.session = session;
        // After a dollar, a filter may be an instruction to the broker, and unlike the topics that it brings.
        wanted = sharedId && !session.filter().startsWith("$") ? MqttTopicFilter.of(session.filter()) : null;
    }

    /**
     * Goes on until the connection fails. If the thread is interrupted first, it gives nothing.
     *
     * @param whenSubscribed learns whether the broker granted QoS 1
     */
    Optional<Arrivals.Failed> run(Consumer<Boolean> whenSubscribed) throws IOException {
        try {
            while (true) {
                Arrivals.Event event = arrivals.next(expectsRetained() ? QUIET_MILLIS : Long.MAX_VALUE);
                if (event instanceof Arrivals.Failed failed) {
                    return Optional.of(failed);
                } else if (event instanceof Arrivals.Subscribed reply) {
                    subscribed = true;
                    whenSubscribed.accept(reply.acknowledged());
                } else if (event instanceof Arrivals.Arrived arrived) {
                    append(arrived);
                }
                noteEndOfRetained(event);
            }
        } catch (InterruptedException e) {
            awaitEndOfRetained();
            return Optional.empty();
        }
    }

    private void append(Arrivals.Arrived arrived) throws InterruptedException {
        if (wanted != null && !wanted.matches(arrived.message().topic())) {
            arrivals.acknowledge(arrived);
            return;
        }
        AtomicBoolean stored = new AtomicBoolean();
        if (arrived.message().retained()) {
            lastRetainedStored = stored;
        }
        String topic = arrived.topic();
        try {
            // The broker forgets a message once it is acknowledged, so it must be on disk first.
            spool.append(new Message(arrived.message().payload(), topic, NO_KEY, arrived.received(), topic, 0), () -> {
                arrivals.acknowledge(arrived);
                stored.set(true);
            });
        } catch (IOException e) {
            // The spool is closing, and has reported any failure. Its last acknowledgements still need the connection.
            Thread.sleep(Long.MAX_VALUE);
        }
    }

    private boolean expectsRetained() {
        return subscribed && !session.isRetainedRead();
    }

    /** @param event null for quiet */
    private void noteEndOfRetained(Arrivals.@Nullable Event event) throws IOException {
        boolean over = event == null
                || (event instanceof Arrivals.Arrived arrived
                        && !arrived.message().retained());
        if (over && expectsRetained() && lastRetainedStored.get()) {
            session.markRetainedRead();
        }
    }

    private void awaitEndOfRetained() throws IOException {
        try {
            if (expectsRetained()) {
                noteEndOfRetained(arrivals.next(QUIET_MILLIS));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
