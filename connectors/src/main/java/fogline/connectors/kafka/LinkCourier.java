package fogline.connectors.kafka;

import fogline.api.data.Batch;
import fogline.api.data.BytesColumn;
import fogline.api.data.Schema;
import fogline.api.io.Reporter;
import fogline.connectors.CurrentConnection;
import fogline.connectors.avro.Registry;
import fogline.connectors.link.Envelope;
import fogline.connectors.link.SchemaId;
import fogline.engine.buffer.Courier;
import fogline.engine.buffer.Parcel;
import fogline.engine.buffer.Rejections;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Takes a link's messages to its topic, in order and without a gap. After a failure, some are sent again. */
final class LinkCourier implements Courier {
    private static final long LONGEST_PATIENCE_MILLIS = TimeUnit.MINUTES.toMillis(10);

    private final Clients clients;
    private final Schema records;
    private final Optional<Registry> registry;
    private final CurrentConnection<Producer<byte[], byte[]>> producer = new CurrentConnection<>(Clients::dismiss);
    private byte[] prefix = {};
    private long patienceMillis = Shipment.PATIENCE.toMillis();

    LinkCourier(Clients clients, Schema records, Optional<Registry> registry) throws IOException {
        Security.checkFiles(clients.topic());
        this.clients = clients;
        this.records = records;
        this.registry = registry;
    }

    @Override
    public OptionalLong connect(String stream) throws IOException {
        producer.drop();
        prefix = clients.attempt(this::prepare).prefix();
        return OptionalLong.empty();
    }

    @Override
    public void send(Parcel parcel, Rejections rejects) throws IOException {
        Producer<byte[], byte[]> open = producer.get();
        clients.attempt(() -> await(post(parcel, open)));
    }

    @Override
    public void reportTo(Reporter reporter) {
        clients.reportTo(reporter);
    }

    @Override
    public void close() {
        producer.close();
    }

    private SchemaId prepare() throws IOException, ExecutionException, InterruptedException {
        String topic = clients.topic().name();
        clients.administer(admin -> {
            if (!LinkTopics.createLink(admin, topic)) {
                LinkTopics.keepUnread(admin, topic);
            }
            if (registry.isEmpty()) {
                LinkTopics.createSchemas(admin);
            }
            return true;
        });
        Producer<byte[], byte[]> fresh = producer.adopt(clients.producer(settings()));
        fresh.partitionsFor(topic);
        if (registry.isPresent()) {
            return new SchemaId.Registered(registry.get()
                    .register(topic + "-value", Envelope.forRegistry(records).schema()));
        }
        Envelope envelope = Envelope.forFingerprint(records);
        await(List.of(fresh.send(LinkSchemas.entry(envelope))));
        return new SchemaId.Fingerprint(envelope.fingerprint());
    }

    private List<Future<?>> post(Parcel parcel, Producer<byte[], byte[]> open) {
        List<Future<?>> awaited = new ArrayList<>();
        for (Batch batch : parcel.batches()) {
            BytesColumn messages = (BytesColumn) batch.column(0);
            for (int row = 0; row < batch.size(); row++) {
                int length = messages.end(row) - messages.start(row);
                byte[] value = Arrays.copyOf(prefix, prefix.length + length);
                System.arraycopy(messages.bytes(), messages.start(row), value, prefix.length, length);
                awaited.add(post(value, open));
            }
        }
        return awaited;
    }

    private Future<?> post(byte[] message, Producer<byte[], byte[]> open) {
        try {
            return open.send(new ProducerRecord<>(clients.topic().name(), 0, null, message), (place, failure) -> {
                // Kafka would go on with the next message, and leave a gap.
                if (failure != null) {
                    open.close(Duration.ZERO);
                }
            });
        } catch (IllegalStateException closedAfterFailure) {
            return CompletableFuture.failedFuture(closedAfterFailure);
        }
    }

    private int await(List<Future<?>> awaited) throws IOException, ExecutionException, InterruptedException {
        try {
            for (Future<?> sent : awaited) {
                sent.get(patienceMillis, TimeUnit.MILLISECONDS);
            }
            return awaited.size();
        } catch (TimeoutException e) {
            // On a slow uplink, a large message might otherwise never get through.
            patienceMillis = Math.min(2 * patienceMillis, LONGEST_PATIENCE_MILLIS);
            throw clients.failure(e);
        }
    }

    private Map<String, Object> settings() {
        Map<String, Object> settings = Shipment.settings(new TopicRules(LinkTopics.LARGEST_BATCH, false));
        settings.put("linger.ms", 0);
        settings.put("request.timeout.ms", (int) patienceMillis);
        settings.put("delivery.timeout.ms", Integer.MAX_VALUE);
        return settings;
    }
}
