package fogline.connectors.kafka.state;

import static java.util.Objects.requireNonNull;

import fogline.connectors.kafka.Clients;
import fogline.engine.mirror.StateLog;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.jspecify.annotations.Nullable;

/**
 * Writes to a state topic in transactions. All processes of a flow use one transactional id, so only the last to
 * {@link #fence} can commit. After a failure it is only closed.
 */
final class EntryWriter {
    private static final Map<String, Object> SETTINGS = Map.of(
            "max.block.ms",
            TimeUnit.SECONDS.toMillis(15),
            // The most that brokers allow by default. Nobody waits for it, since the next process ends the transaction.
            "transaction.timeout.ms",
            (int) TimeUnit.MINUTES.toMillis(15),
            "batch.size",
            512 << 10,
            // A commit has to send all that is buffered within the time above, on a slow link too.
            "buffer.memory",
            2 << 20,
            "max.in.flight.requests.per.connection",
            1);

    private final StateTopic topic;
    private final Producer<byte[], byte[]> producer;

    EntryWriter(StateTopic topic) throws IOException {
        this.topic = topic;
        Map<String, Object> settings = new HashMap<>(SETTINGS);
        settings.put("transactional.id", "fogline-" + topic.entries.topic());
        producer = topic.clients.producer(settings);
    }

    /** Shuts out every earlier writer, and settles its last transaction. */
    void fence() {
        producer.initTransactions();
    }

    /** Gives the message's offset. */
    long commit(ProducerRecord<byte[], byte[]> message) throws ExecutionException, InterruptedException {
        producer.beginTransaction();
        Future<RecordMetadata> sent = producer.send(message);
        producer.commitTransaction();
        return sent.get().offset();
    }

    /** Gives the offset of the first entry. */
    long commit(StateLog.Entries entries) throws IOException, ExecutionException, InterruptedException {
        AtomicReference<@Nullable Future<RecordMetadata>> first = new AtomicReference<>();
        producer.beginTransaction();
        // The commit fails if any message did.
        entries.giveTo(entry -> first.compareAndSet(
                null,
                producer.send(new ProducerRecord<>(topic.entries.topic(), topic.entries.partition(), null, entry))));
        producer.commitTransaction();
        return requireNonNull(first.get()).get().offset();
    }

    void close() {
        Clients.dismiss(producer);
    }
}
