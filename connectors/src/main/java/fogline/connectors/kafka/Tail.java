package fogline.connectors.kafka;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;

/** Reads the newest messages of a topic's first partition, once. */
final class Tail {
    private Tail() {}

    /** @param most how many offsets to go back */
    static void read(
            Clients clients, String topic, long most, java.util.function.Consumer<ConsumerRecord<byte[], byte[]>> each)
            throws IOException {
        TopicPartition partition = new TopicPartition(topic, 0);
        List<TopicPartition> one = List.of(partition);
        Consumer<byte[], byte[]> consumer = clients.consumer(Map.of());
        try {
            long start = requireNonNull(
                    consumer.beginningOffsets(one, Clients.PATIENCE).get(partition));
            long end = requireNonNull(consumer.endOffsets(one, Clients.PATIENCE).get(partition));
            consumer.assign(one);
            consumer.seek(partition, Math.max(start, end - most));
            while (consumer.position(partition) < end) {
                ConsumerRecords<byte[], byte[]> records = consumer.poll(Shipment.PATIENCE);
                if (records.nextOffsets().isEmpty()) {
                    throw new org.apache.kafka.common.errors.TimeoutException();
                }
                records.forEach(each);
            }
        } finally {
            Clients.dismiss(consumer);
        }
    }
}
