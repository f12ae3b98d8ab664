package fogline.connectors.kafka.state;

import static java.util.Objects.requireNonNull;

import fogline.connectors.kafka.Clients;
import fogline.engine.mirror.StateLog;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;

/** Reads the entries of a state topic, each time from where it left off. */
final class EntryReader {
    private static final Duration POLL = Duration.ofMillis(5);

    private final StateTopic topic;
    private final Consumer<byte[], byte[]> consumer;
    private boolean tookAny;

    EntryReader(StateTopic topic) throws IOException {
        this.topic = topic;
        consumer = topic.consumer(topic.entries);
    }

    /** Reads all that is committed now. It waits for as long as entries keep coming. */
    void catchUp(StateLog.Reader reader)
            throws IOException, ExecutionException, InterruptedException, TimeoutException {
        long end = topic.end(topic.entries);
        long progress = System.nanoTime();
        while (consumer.position(topic.entries, Clients.PATIENCE) < end || !reader.isBetweenAppends()) {
            if (poll(reader)) {
                progress = System.nanoTime();
            } else if (System.nanoTime() - progress > Clients.PATIENCE.toNanos()) {
                throw new TimeoutException();
            }
        }
        if (!tookAny && end > 0 && start() > 0) {
            throw new IOException("the state in " + topic.clients.topic()
                    + " has expired or been deleted. To start over, delete the topic, or name another with --state");
        }
    }

    /** Waits only a moment, and tells whether it got any further. */
    boolean poll(StateLog.Reader reader) throws IOException {
        ConsumerRecords<byte[], byte[]> records = consumer.poll(POLL);
        for (ConsumerRecord<byte[], byte[]> record : records) {
            tookAny = true;
            reader.take(Objects.requireNonNullElse(record.value(), new byte[0]));
        }
        return !records.nextOffsets().isEmpty();
    }

    void close() {
        Clients.dismiss(consumer);
    }

    private long start() {
        return requireNonNull(consumer.beginningOffsets(List.of(topic.entries), Clients.PATIENCE)
                .get(topic.entries));
    }
}
