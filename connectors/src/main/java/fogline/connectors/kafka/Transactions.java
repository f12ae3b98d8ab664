package fogline.connectors.kafka;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Sends each parcel in a transaction that also stores the stream's count, as the note on a consumer group's offset. No
 * transaction waits for a checkpoint, and one that times out is sent again from the outbox, so none can lose records.
 */
final class Transactions implements Shipment {
    private static final String NOTE = "fogline 1 count ";

    private final Clients clients;
    private final String name;
    private final TopicPartition anchor;
    private final Producer<byte[], byte[]> producer;
    private @Nullable ConsumerGroupMetadata group;

    Transactions(Clients clients, TopicRules rules, String stream) throws IOException {
        this.clients = clients;
        name = "fogline-" + stream;
        anchor = new TopicPartition(clients.topic().name(), 0);
        Map<String, Object> settings = Shipment.settings(rules);
        settings.put("transactional.id", name);
        producer = clients.producer(settings);
    }

    @Override
    public OptionalLong start() throws IOException {
        // This shuts out any earlier producer and settles its transaction, so the count cannot change afterwards.
        producer.initTransactions();
        Consumer<byte[], byte[]> consumer = clients.consumer(Map.of("group.id", name));
        try {
            group = consumer.groupMetadata();
            OffsetAndMetadata stored =
                    consumer.committed(Set.of(anchor), PATIENCE).get(anchor);
            if (stored == null) {
                return OptionalLong.empty();
            }
            if (!stored.metadata().matches(NOTE + "\\d{1,18}")) {
                throw new IOException("another program has changed the consumer group " + name + " at "
                        + clients.topic() + "; delete the group to go on");
            }
            return OptionalLong.of(Long.parseLong(stored.metadata().substring(NOTE.length())));
        } finally {
            Clients.dismiss(consumer);
        }
    }

    @Override
    public void begin() {
        producer.beginTransaction();
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The commit fails if any message did.
    public void add(ProducerRecord<byte[], byte[]> message, long number) {
        producer.send(message);
    }

    @Override
    public void complete(long count) {
        producer.sendOffsetsToTransaction(Map.of(anchor, new OffsetAndMetadata(0, NOTE + count)), group);
        producer.commitTransaction();
    }

    @Override
    public void close() {
        // Time to abort an open transaction, which would hold up the topic's readers.
        Clients.closing(() -> producer.close(Duration.ofSeconds(1)));
    }
}
