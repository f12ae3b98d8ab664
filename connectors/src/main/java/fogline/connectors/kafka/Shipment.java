package fogline.connectors.kafka;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.producer.ProducerRecord;

/** A producer, with a way to make sure of what it sent. After a failure it is only closed. */
interface Shipment {
    /** How long a parcel may take to be confirmed. */
    Duration PATIENCE = Duration.ofSeconds(15);

    /** How many records of the stream the cluster has, if it knows. */
    OptionalLong start() throws IOException;

    void begin();

    void add(ProducerRecord<byte[], byte[]> message, long number);

    /** Returns once the cluster has all that was added. */
    void complete(long count) throws ExecutionException, InterruptedException, TimeoutException;

    void close();

    /** The producer's settings. Its memory stays small, and a batch never outgrows the topic. */
    static Map<String, Object> settings(TopicRules rules) {
        return new HashMap<>(Map.of(
                "max.block.ms", PATIENCE.toMillis(),
                "max.request.size", rules.largest(),
                "batch.size", Math.min(rules.largest(), 128 << 10),
                "buffer.memory", Math.max(rules.largest(), 8L << 20),
                // A partition that is not there yet may refuse a first batch and take the second, which loses the
                // order.
                "max.in.flight.requests.per.connection", 1));
    }
}
