package fogline.connectors.kafka.state;

import fogline.connectors.kafka.Clients;
import fogline.engine.buffer.Waiting;
import fogline.engine.mirror.StateLog;
import fogline.engine.worker.Daemons;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;

/** Says this process's {@link Announcement}s, and listens to those of the others on a thread of its own. */
final class Announcer {
    /** A holder that is silent this long after it was asked is shut out. */
    static final Duration SILENCE = Duration.ofSeconds(1);

    private static final Duration TICK = Duration.ofMillis(200);

    /** A process whose listening has paused this long may have been taken for dead. */
    private static final long STANDSTILL_MILLIS = SILENCE.minus(TICK).toMillis();

    final String self = UUID.randomUUID().toString();
    final Tenure tenure = new Tenure(self);

    private final StateTopic topic;
    private final String flow;
    private final Producer<byte[], byte[]> producer;
    private final Consumer<byte[], byte[]> consumer;
    private final Thread thread = Daemons.named("fogline-tenure").newThread(this::listen);
    private volatile Runnable wanted = () -> {};

    /** By the wall clock, which also goes on while a machine is suspended. */
    private volatile long awake = System.currentTimeMillis();

    private long position;

    Announcer(StateTopic topic, String flow) throws IOException {
        this.topic = topic;
        this.flow = flow;
        producer = topic.clients.producer(Map.of(
                "linger.ms",
                0,
                "max.block.ms",
                Clients.PATIENCE.toMillis(),
                "max.in.flight.requests.per.connection",
                1));
        consumer = topic.consumer(topic.announcements);
    }

    void start() {
        thread.start();
    }

    void whenWanted(Runnable action) {
        wanted = action;
    }

    ProducerRecord<byte[], byte[]> announcement(Announcement.Kind kind) {
        return new Announcement(kind, self, flow).to(topic.announcements);
    }

    /** Gives the announcement's offset. */
    long say(Announcement.Kind kind) throws ExecutionException, InterruptedException, TimeoutException {
        return producer.send(announcement(kind))
                .get(Clients.PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .offset();
    }

    /** Waits until all that has been said so far has been heard. */
    void catchUp() throws IOException, ExecutionException, InterruptedException, TimeoutException {
        awaitPosition(topic.end(topic.announcements));
    }

    synchronized void awaitPosition(long end) throws IOException, TimeoutException {
        Waiting.until(this, Clients.PATIENCE.toNanos(), () -> position >= end);
        if (position < end) {
            throw new TimeoutException();
        }
    }

    /** After a standstill, waits until the listener has looked for what was said meanwhile. */
    void confirm() throws IOException {
        if (stoodStill(System.currentTimeMillis())) {
            synchronized (this) {
                Waiting.until(this, Clients.PATIENCE.toNanos(), () -> !stoodStill(System.currentTimeMillis()));
            }
        }
        if (tenure.isLost()) {
            throw new StateLog.Displaced();
        }
    }

    void close() {
        thread.interrupt();
        Clients.dismiss(producer);
    }

    private boolean stoodStill(long now) {
        return now - awake > STANDSTILL_MILLIS;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // An answer that is lost only ends the other's wait.
    private void listen() {
        try {
            while (!thread.isInterrupted()) {
                try {
                    poll();
                    if (tenure.isWanted()) {
                        producer.send(announcement(Announcement.Kind.STOPPING));
                        wanted.run();
                        // Its own answer would end the next poll at once.
                        Thread.sleep(TICK.toMillis());
                    }
                    noteAwake();
                } catch (KafkaException | IllegalStateException outage) {
                    // Those who wait for something report it.
                    awake = System.currentTimeMillis();
                    Thread.sleep(TICK.toMillis());
                }
            }
        } catch (InterruptedException closed) {
            thread.interrupt();
        } finally {
            Clients.dismiss(consumer);
        }
    }

    private void poll() {
        ConsumerRecords<byte[], byte[]> records = consumer.poll(TICK);
        records.forEach(record -> tenure.hear(Announcement.read(record.value()), record.offset()));
        if (tenure.isLost()) {
            wanted.run();
        }
        synchronized (this) {
            records.nextOffsets().values().forEach(next -> position = next.offset());
            notifyAll();
        }
    }

    private void noteAwake() throws InterruptedException {
        long now = System.currentTimeMillis();
        if (stoodStill(now)) {
            try {
                long end = topic.end(topic.announcements);
                while (position() < end && System.currentTimeMillis() - now < Clients.PATIENCE.toMillis()) {
                    poll();
                }
            } catch (ExecutionException outage) {
                // What needs no broker goes on without one.
            }
            now = System.currentTimeMillis();
        }
        synchronized (this) {
            awake = now;
            notifyAll();
        }
    }

    private synchronized long position() {
        return position;
    }
}
