package fogline.connectors.kafka;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.kafka.common.Metric;
import org.apache.kafka.common.MetricName;

/** The bytes that some clients send and receive, by Kafka's own count: a mean over the last 30 to 60 seconds. */
public final class Traffic {
    private static final Set<String> RATES = Set.of("incoming-byte-rate", "outgoing-byte-rate");

    private final List<Supplier<Map<MetricName, ? extends Metric>>> clients = new CopyOnWriteArrayList<>();

    void add(Supplier<Map<MetricName, ? extends Metric>> client) {
        // A client that has closed has no rates.
        clients.removeIf(earlier -> rates(earlier.get()).findAny().isEmpty());
        clients.add(client);
    }

    long bytesPerSecond() {
        return Math.round(clients.stream()
                .flatMap(client -> rates(client.get()))
                .mapToDouble(rate -> ((Number) rate.metricValue()).doubleValue())
                .sum());
    }

    /** Those of the whole client. It counts the same bytes again for each broker. */
    private static Stream<? extends Metric> rates(Map<MetricName, ? extends Metric> metrics) {
        return metrics.values().stream()
                .filter(metric -> RATES.contains(metric.metricName().name())
                        && !metric.metricName().tags().containsKey("node-id"));
    }
}
