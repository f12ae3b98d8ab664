package fogline.connectors.kafka;

import fogline.api.data.Batch;
import fogline.api.io.Reporter;
import fogline.engine.buffer.Outage;
import fogline.engine.buffer.Waiting;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.Metric;
import org.apache.kafka.common.MetricName;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.DisconnectException;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.NetworkException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** Makes Kafka's clients for a topic. The user's settings win over Fogline's. */
public record Clients(Topic topic, Optional<Traffic> traffic) {
    /** How long a question may go unanswered before the cluster counts as out of reach. */
    public static final Duration PATIENCE = Duration.ofSeconds(5);

    private static final Map<String, Object> COMMON = Map.of(
            "client.id",
            "fogline",
            "enable.metrics.push",
            false,
            "metric.reporters",
            "",
            "retry.backoff.ms",
            20,
            // The system then sizes them to the link.
            "receive.buffer.bytes",
            -1,
            "send.buffer.bytes",
            -1);
    private static final Map<String, Object> CONSUMER = Map.of(
            "group.protocol",
            "classic",
            "isolation.level",
            "read_committed",
            "enable.auto.commit",
            false,
            "auto.offset.reset",
            "none",
            "allow.auto.create.topics",
            false,
            "max.poll.records",
            Batch.PREFERRED_ROWS,
            // The broker still answers as soon as it has a message, so this only spares an idle flow requests.
            "fetch.max.wait.ms",
            5000,
            "fetch.max.bytes",
            4 << 20);

    private static final Map<String, Object> ADMIN = Map.of(
            "default.api.timeout.ms", (int) PATIENCE.toMillis(), "request.timeout.ms", (int) PATIENCE.toMillis());

    public Clients(Topic topic) {
        this(topic, Optional.empty());
    }

    /** Clients whose bytes count as those of one end of a link. */
    static Clients ofLink(Topic topic) {
        return new Clients(topic, Optional.of(new Traffic()));
    }

    void reportTo(Reporter reporter) {
        traffic.ifPresent(counted -> reporter.gauge("link_bytes_per_second", counted::bytesPerSecond));
    }

    public Admin admin() throws IOException {
        return counted(Admin.create(settings(ADMIN, Map.of())), Admin::metrics);
    }

    public Consumer<byte[], byte[]> consumer(Map<String, Object> more) throws IOException {
        return counted(
                new KafkaConsumer<>(settings(CONSUMER, more), new ByteArrayDeserializer(), new ByteArrayDeserializer()),
                Consumer::metrics);
    }

    public Producer<byte[], byte[]> producer(Map<String, Object> more) throws IOException {
        return counted(
                new KafkaProducer<>(settings(Map.of(), more), new ByteArraySerializer(), new ByteArraySerializer()),
                Producer::metrics);
    }

    /** Something to ask of the cluster. */
    public interface Errand<T> {
        T run() throws IOException, ExecutionException, InterruptedException;
    }

    /** Something to do with an admin client. */
    interface Administration<T> {
        T with(Admin admin) throws IOException, ExecutionException, InterruptedException;
    }

    /** Lends it a client that lasts only as long. */
    <T> T administer(Administration<T> work) throws IOException, ExecutionException, InterruptedException {
        Admin admin = admin();
        try {
            return work.with(admin);
        } finally {
            dismiss(admin);
        }
    }

    /** Runs an errand once. Any {@link IOException} is for the user. */
    public <T> T attempt(Errand<T> errand) throws IOException {
        try {
            return errand.run();
        } catch (InterruptedException | InterruptException e) {
            throw Waiting.interrupted();
        } catch (KafkaException | ExecutionException e) {
            throw failure(e);
        }
    }

    /** Runs an errand through any outage. */
    <T> T persist(Outage outage, Errand<T> errand) throws InterruptedIOException {
        while (true) {
            try {
                return attempt(errand);
            } catch (InterruptedIOException stopped) {
                throw stopped;
            } catch (IOException e) {
                outage.failed(String.valueOf(e.getMessage()));
            }
        }
    }

    /** A client's failure, as the user is told of it. */
    public IOException failure(Exception cause) {
        return new IOException(describe(cause), cause);
    }

    /** Says what went wrong, for the user. */
    public String describe(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null && !(cause instanceof AuthenticationException)) {
            cause = cause.getCause();
        }
        if (cause instanceof AuthenticationException) {
            Throwable detail = cause.getCause() == null ? cause : cause.getCause();
            return "cannot log in to " + topic + " (" + detail.getMessage() + ")";
        }
        if (cause instanceof AuthorizationException) {
            return topic + " refuses access (" + cause.getMessage() + ")";
        }
        // A client cuts its own connection when an answer is overdue.
        boolean silent = cause instanceof TimeoutException
                || cause instanceof org.apache.kafka.common.errors.TimeoutException
                || cause instanceof DisconnectException
                || cause instanceof NetworkException;
        return silent ? topic + " does not answer" : "cannot use " + topic + " (" + cause.getMessage() + ")";
    }

    /** Closes it without waiting, as do the next two. */
    public static void dismiss(Admin admin) {
        closing(() -> admin.close(Duration.ZERO));
    }

    public static void dismiss(Producer<?, ?> producer) {
        closing(() -> producer.close(Duration.ZERO));
    }

    public static void dismiss(Consumer<?, ?> consumer) {
        closing(() -> consumer.close(CloseOptions.timeout(Duration.ZERO)));
    }

    /** Kafka's clients throw rather than close on a thread that was interrupted. */
    static void closing(Runnable close) {
        boolean interrupted = Thread.interrupted();
        try {
            close.run();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private <T> T counted(T client, Function<T, Map<MetricName, ? extends Metric>> metrics) {
        traffic.ifPresent(sum -> sum.add(() -> metrics.apply(client)));
        return client;
    }

    private Map<String, Object> settings(Map<String, Object> ofRole, Map<String, Object> more) throws IOException {
        Map<String, Object> settings = new HashMap<>(COMMON);
        settings.put("bootstrap.servers", topic.uri().address());
        settings.putAll(Security.settings(topic));
        settings.putAll(ofRole);
        settings.putAll(more);
        settings.putAll(topic.settings());
        return settings;
    }
}
