package fogline.connectors.mqtt;

import com.hivemq.client.mqtt.MqttClient;
import com.hivemq.client.mqtt.MqttClientBuilder;
import com.hivemq.client.mqtt.MqttClientExecutorConfig;
import com.hivemq.client.mqtt.MqttClientSslConfig;
import com.hivemq.client.mqtt.MqttClientTransportConfig;
import com.hivemq.client.mqtt.MqttClientTransportConfigBuilder;
import fogline.api.io.Reporter;
import fogline.connectors.BrokerUri;
import fogline.connectors.tls.Tls;
import fogline.engine.buffer.Waiting;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.ThreadPerTaskExecutor;
import io.reactivex.schedulers.Schedulers;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Makes connections to one broker. Each has a new client, so nothing is left over from the one before. */
final class Dialer {
    private static final int PATIENCE_SECONDS = 10;

    private final Broker broker;
    private final String clientId;
    private final MqttClientTransportConfig transport;
    private final Reporter reporter;
    private final Set<String> explained = new HashSet<>();

    /** Reads the TLS files, and stays off the network. */
    Dialer(Broker broker, String clientId, Reporter reporter) throws IOException {
        this.reporter = reporter;
        this.broker = broker;
        this.clientId = clientId;
        BrokerUri.Server server = broker.uri().servers().get(0);
        MqttClientTransportConfigBuilder route = MqttClientTransportConfig.builder()
                .serverHost(server.host())
                .serverPort(server.port())
                .socketConnectTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .mqttConnectTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS);
        if (broker.tls().isPresent()) {
            Tls tls = broker.tls().get();
            route = route.sslConfig(MqttClientSslConfig.builder()
                    .trustManagerFactory(tls.trust())
                    .keyManagerFactory(tls.keys())
                    .build());
        }
        transport = route.build();
    }

    /** Connects and leaves, under an id of its own, since a broker drops any other client with the same. */
    static void rehearse(Broker broker) throws IOException {
        new Dialer(broker, Session.newClientId(), Reporter.SILENT)
                .dial(false, opening -> Arrivals.listen(opening, false))
                .close();
    }

    Broker broker() {
        return broker;
    }

    /**
     * Connects. A failure's message is for the user.
     *
     * @param persistent whether the broker keeps the session between connections
     * @param prepare makes the result from a connection before that opens, since messages may come at once
     */
    <T> T dial(boolean persistent, Function<Connection, T> prepare) throws IOException {
        try {
            try {
                return dial(broker.version().equals(Broker.OLD_VERSION), persistent, prepare);
            } catch (ExecutionException e) {
                if (broker.version().equals(Broker.ANY_VERSION) && Failures.mayBeOfVersion(e)) {
                    return dial(true, persistent, prepare);
                }
                throw e;
            }
        } catch (ExecutionException e) {
            throw new IOException(explain("cannot connect to", e), e);
        }
    }

    /**
     * Words for a failure. Only an outage's first failure is shown, so a later one that needs the user, such as a refused
     * password, is reported here.
     */
    String explain(String action, Throwable failure) {
        String words = action + " " + broker + ": " + Failures.describe(failure);
        if (!explained.contains(words) && (explained.isEmpty() || Failures.needsTheUser(failure))) {
            if (!explained.isEmpty()) {
                reporter.notice(words);
            }
            explained.add(words);
        }
        return words;
    }

    /** Notes that any outage is over. */
    void succeeded() {
        explained.clear();
    }

    private <T> T dial(boolean oldVersion, boolean persistent, Function<Connection, T> prepare)
            throws ExecutionException, InterruptedIOException {
        Connection connection = new Connection(builder(), oldVersion);
        T prepared = prepare.apply(connection);
        try {
            connection.protocol().connect(broker.uri(), persistent).get();
            return prepared;
        } catch (InterruptedException e) {
            connection.close();
            throw Waiting.interrupted();
        }
    }

    /** A connection has a thread to itself, so that looking up a distant broker's name never delays a local one. */
    private MqttClientBuilder builder() {
        return MqttClient.builder()
                .identifier(clientId)
                .transportConfig(transport)
                .executorConfig(MqttClientExecutorConfig.builder()
                        .nettyExecutor(
                                new ThreadPerTaskExecutor(new DefaultThreadFactory("fogline-mqtt-network", true)))
                        .nettyThreads(1)
                        .applicationScheduler(Schedulers.from(Runnable::run))
                        .build());
    }
}
