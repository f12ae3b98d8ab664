package fogline.connectors.kafka.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.connectors.kafka.Clients;
import fogline.connectors.kafka.TopicSetup;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * The large values of a {@link KafkaBoard}, in pieces, in a compacted topic. A piece's key is {@code ID/NUMBER}, and a
 * handle is {@code ID PIECES FIRST_OFFSET LAST_OFFSET}.
 */
final class Parcels {
    private static final int PIECE_BYTES = 256 << 10;
    private static final Duration POLL = Duration.ofMillis(50);
    /** Short segments, since only a closed one is rid of what was discarded. */
    private static final Map<String, String> SETTINGS =
            Map.of("cleanup.policy", "compact", "segment.ms", "3600000", "max.compaction.lag.ms", "86400000");

    private final Clients clients;
    private final Admin admin;
    private final Producer<byte[], byte[]> producer;
    private final TopicPartition partition;

    Parcels(Clients clients, Admin admin, Producer<byte[], byte[]> producer) {
        this.clients = clients;
        this.admin = admin;
        this.producer = producer;
        partition = new TopicPartition(clients.topic().name(), 0);
    }

    String keep(byte[] bytes) throws ExecutionException, InterruptedException {
        TopicSetup.create(admin, partition.topic(), 1, SETTINGS);
        String id = UUID.randomUUID().toString();
        List<Long> offsets = new ArrayList<>();
        for (int from = 0; from == 0 || from < bytes.length; from += PIECE_BYTES) {
            offsets.add(send(
                    id, offsets.size(), Arrays.copyOfRange(bytes, from, Math.min(bytes.length, from + PIECE_BYTES))));
        }
        return id + " " + offsets.size() + " " + offsets.get(0) + " " + offsets.get(offsets.size() - 1);
    }

    Optional<byte[]> fetch(String handle) throws IOException {
        String[] parts = handle.split(" ", -1);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int pieces = 0;
        Consumer<byte[], byte[]> consumer = clients.consumer(Map.of());
        try {
            consumer.assign(List.of(partition));
            consumer.seek(partition, Long.parseLong(parts[2]));
            long progress = System.nanoTime();
            while (consumer.position(partition, Clients.PATIENCE) <= Long.parseLong(parts[3])) {
                for (ConsumerRecord<byte[], byte[]> record : consumer.poll(POLL)) {
                    progress = System.nanoTime();
                    if (record.value() != null && Arrays.equals(record.key(), key(parts[0], pieces))) {
                        bytes.write(record.value());
                        pieces++;
                    }
                }
                if (System.nanoTime() - progress > Clients.PATIENCE.toNanos()) {
                    throw new TimeoutException();
                }
            }
        } finally {
            Clients.dismiss(consumer);
        }
        return pieces == Integer.parseInt(parts[1]) ? Optional.of(bytes.toByteArray()) : Optional.empty();
    }

    void discard(String handle) throws ExecutionException, InterruptedException {
        String[] parts = handle.split(" ", -1);
        for (int piece = 0; piece < Integer.parseInt(parts[1]); piece++) {
            send(parts[0], piece, null);
        }
    }

    private long send(String id, int piece, byte @Nullable [] value) throws ExecutionException, InterruptedException {
        return producer.send(new ProducerRecord<>(partition.topic(), 0, key(id, piece), value))
                .get()
                .offset();
    }

    private static byte[] key(String id, int piece) {
        return (id + "/" + piece).getBytes(UTF_8);
    }
}
