package fogline.connectors.kafka.state;

import fogline.connectors.kafka.Clients;
import fogline.connectors.kafka.Topic;
import fogline.connectors.kafka.TopicSetup;
import fogline.engine.format.Versioned;
import fogline.engine.mirror.Board;
import java.io.DataInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;

/**
 * The small values of a {@link KafkaBoard}, as one partition of proposals. Each names the version that it replaces, and
 * counts only if that was still the newest. So all readers agree on who won. A version is an offset.
 */
final class Postings {
    private static final int VERSION = 1;
    private static final Duration POLL = Duration.ofMillis(50);

    private final Topic topic;
    private final TopicPartition partition;
    private final Admin admin;
    private final Producer<byte[], byte[]> producer;
    private final Consumer<byte[], byte[]> consumer;
    private final Map<String, Board.Posted> values = new TreeMap<>();
    /** The proposals of this process that someone waits for, and whether each has counted. */
    private final Map<String, Boolean> awaited = new ConcurrentHashMap<>();

    private long position;
    private boolean foreign;

    Postings(Clients clients, Admin admin, Producer<byte[], byte[]> producer) throws IOException {
        this.admin = admin;
        this.producer = producer;
        topic = clients.topic();
        partition = new TopicPartition(topic.name(), 0);
        consumer = clients.consumer(Map.of());
        consumer.assign(List.of(partition));
        consumer.seek(partition, 0);
    }

    static void prepare(Admin admin, Topic topic) throws IOException, ExecutionException, InterruptedException {
        if (!TopicSetup.create(admin, topic.name(), 1, TopicSetup.KEEPING_ALL)
                && !TopicSetup.keepsAll(admin, topic.name())) {
            throw new IOException(
                    topic + " cannot be a site's store. Name a topic that does not exist yet, or make one with "
                            + new TreeMap<>(TopicSetup.KEEPING_ALL));
        }
    }

    Map<String, Board.Posted> current() throws IOException, ExecutionException, InterruptedException {
        // The consumer's own connection may be busy with a long fetch.
        long end = admin.listOffsets(Map.of(partition, OffsetSpec.latest()))
                .partitionResult(partition)
                .get()
                .offset();
        synchronized (this) {
            readUpTo(end);
            return new TreeMap<>(values);
        }
    }

    /** @param replaced empty for a new key */
    boolean post(String key, String replaced, byte[] value)
            throws IOException, ExecutionException, InterruptedException {
        String id = UUID.randomUUID().toString();
        byte[] proposal = Versioned.write(VERSION, out -> {
            out.writeUTF(id);
            out.writeUTF(key);
            out.writeUTF(replaced);
            out.write(value);
        });
        awaited.put(id, false);
        try {
            readUpTo(producer.send(new ProducerRecord<>(partition.topic(), 0, null, proposal))
                            .get()
                            .offset()
                    + 1);
            return awaited.getOrDefault(id, false);
        } finally {
            awaited.remove(id);
        }
    }

    synchronized void close() {
        Clients.dismiss(consumer);
    }

    private synchronized void readUpTo(long end) throws IOException {
        long progress = System.nanoTime();
        while (position < end && !foreign) {
            ConsumerRecords<byte[], byte[]> records = consumer.poll(POLL);
            records.forEach(this::take);
            records.nextOffsets().values().forEach(next -> position = next.offset());
            if (!records.nextOffsets().isEmpty()) {
                progress = System.nanoTime();
            } else if (System.nanoTime() - progress > Clients.PATIENCE.toNanos()) {
                throw new TimeoutException();
            }
        }
        if (foreign) {
            throw new IOException(topic + " holds something that is not a site's store of this version of Fogline");
        }
    }

    private void take(ConsumerRecord<byte[], byte[]> record) {
        try {
            DataInputStream in = Versioned.read(VERSION, Objects.requireNonNullElse(record.value(), new byte[0]));
            String id = in.readUTF();
            String key = in.readUTF();
            Board.Posted old = values.get(key);
            if (in.readUTF().equals(old == null ? "" : old.version())) {
                values.put(key, new Board.Posted(Long.toString(record.offset()), in.readAllBytes()));
                awaited.replace(id, true);
            }
        } catch (IOException e) {
            foreign = true;
        }
    }
}
