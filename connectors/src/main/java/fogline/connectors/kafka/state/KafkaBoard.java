package fogline.connectors.kafka.state;

import fogline.connectors.BrokerUri;
import fogline.connectors.kafka.Clients;
import fogline.connectors.kafka.Topic;
import fogline.engine.buffer.PartlyOpened;
import fogline.engine.link.TopicNames;
import fogline.engine.mirror.RemoteBoard;
import fogline.engine.mirror.StateLog;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.Producer;
import org.jspecify.annotations.Nullable;

/**
 * A site's store in Kafka. The topic that the user names holds the small values. Beside it are {@code NAME.files} and,
 * for each flow, {@code NAME.state.FLOW}.
 */
final class KafkaBoard implements RemoteBoard {
    private interface Call<T> {
        T make(Session session) throws IOException, ExecutionException, InterruptedException;
    }

    /** The clients, which ride out an outage by themselves. */
    private record Session(Admin admin, Producer<byte[], byte[]> producer, Postings postings, Parcels parcels) {
        void close() {
            Clients.dismiss(admin);
            Clients.dismiss(producer);
            postings.close();
        }
    }

    private final Clients clients;
    private @Nullable Session session;
    private boolean closed;

    KafkaBoard(Topic topic) {
        clients = new Clients(topic);
    }

    @Override
    public Optional<Posted> read(String key) throws IOException {
        return call(open -> Optional.ofNullable(open.postings.current().get(key)));
    }

    @Override
    public List<Posted> readAll(String prefix) throws IOException {
        return call(open -> open.postings.current().entrySet().stream()
                .filter(entry -> entry.getKey().startsWith(prefix))
                .map(Map.Entry::getValue)
                .toList());
    }

    @Override
    public boolean replace(String key, Optional<Posted> read, byte[] value) throws IOException {
        return call(open -> open.postings.post(key, read.map(Posted::version).orElse(""), value));
    }

    @Override
    public String keep(byte[] bytes) throws IOException {
        return call(open -> open.parcels.keep(bytes));
    }

    @Override
    public Optional<byte[]> fetch(String handle) throws IOException {
        return call(open -> open.parcels.fetch(handle));
    }

    @Override
    public void discard(String handle) throws IOException {
        call(open -> {
            open.parcels.discard(handle);
            return true;
        });
    }

    @Override
    public StateLog log(String flow, Consumer<String> notices) {
        return new KafkaStateLog(beside(".state." + TopicNames.piece(flow)), flow, notices);
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (session != null) {
            session.close();
            session = null;
        }
    }

    @Override
    public String toString() {
        return clients.topic().toString();
    }

    private Clients beside(String suffix) {
        Topic topic = clients.topic();
        BrokerUri uri = topic.uri();
        return new Clients(new Topic(
                new BrokerUri(uri.scheme(), uri.servers(), uri.user(), uri.password(), uri.rest() + suffix),
                topic.tls(),
                topic.mechanism(),
                topic.settings()));
    }

    private <T> T call(Call<T> call) throws IOException {
        try {
            return clients.attempt(() -> call.make(connect()));
        } catch (IllegalStateException e) {
            throw clients.failure(e);
        }
    }

    private synchronized Session connect() throws IOException, ExecutionException, InterruptedException {
        if (closed) {
            throw new IOException("the node is stopping");
        }
        if (session == null) {
            try (PartlyOpened opening = new PartlyOpened()) {
                Admin admin = clients.admin();
                opening.add(() -> Clients.dismiss(admin));
                Postings.prepare(admin, clients.topic());
                Producer<byte[], byte[]> producer = clients.producer(Map.of(
                        "linger.ms",
                        0,
                        "max.block.ms",
                        Clients.PATIENCE.toMillis(),
                        "request.timeout.ms",
                        (int) Clients.PATIENCE.toMillis(),
                        "delivery.timeout.ms",
                        3 * (int) Clients.PATIENCE.toMillis(),
                        "buffer.memory",
                        2 << 20));
                opening.add(() -> Clients.dismiss(producer));
                session = opening.done(new Session(
                        admin,
                        producer,
                        new Postings(clients, admin, producer),
                        new Parcels(beside(".files"), admin, producer)));
            }
        }
        return session;
    }
}
