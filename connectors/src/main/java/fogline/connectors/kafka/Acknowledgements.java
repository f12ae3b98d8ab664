package fogline.connectors.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;

/** Sends without transactions, at least once. Each message has an id in a header, by which a reader can drop repeats. */
final class Acknowledgements implements Shipment {
    private final Producer<byte[], byte[]> producer;
    private final String stream;
    private final List<Future<?>> awaited = new ArrayList<>();

    Acknowledgements(Clients clients, TopicRules rules, String stream) throws IOException {
        Map<String, Object> settings = Shipment.settings(rules);
        settings.put("linger.ms", 0);
        producer = clients.producer(settings);
        this.stream = stream;
    }

    @Override
    public OptionalLong start() {
        return OptionalLong.empty();
    }

    @Override
    public void begin() {
        awaited.clear();
    }

    @Override
    public void add(ProducerRecord<byte[], byte[]> message, long number) {
        message.headers().add("fogline-id", (stream + "-" + number).getBytes(UTF_8));
        Future<?> sent = producer.send(message);
        awaited.add(sent);
        // A message that could not even be queued must not be overtaken by the next.
        if (sent.isDone()) {
            try {
                sent.get();
            } catch (ExecutionException | InterruptedException e) {
                throw new KafkaException(e);
            }
        }
    }

    @Override
    public void complete(long count) throws ExecutionException, InterruptedException, TimeoutException {
        for (Future<?> sent : awaited) {
            sent.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    @Override
    public void close() {
        Clients.dismiss(producer);
    }
}
