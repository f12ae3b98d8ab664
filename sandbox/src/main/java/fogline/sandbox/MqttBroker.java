package fogline.sandbox;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.activemq.artemis.core.config.Configuration;
import org.apache.activemq.artemis.core.config.impl.ConfigurationImpl;
import org.apache.activemq.artemis.core.server.embedded.EmbeddedActiveMQ;

/**
 * Apache Artemis, as a broker for MQTT alone. It keeps sessions and messages in memory only. Moquette is smaller, but
 * gives a resumed session's new messages the ids of unacknowledged ones, and so loses those.
 */
public final class MqttBroker implements Closeable {
    private final EmbeddedActiveMQ server;
    private final int port;

    private MqttBroker(EmbeddedActiveMQ server, int port) {
        this.server = server;
        this.port = port;
    }

    /** Returns once it serves clients. Port 0 stands for any free one. */
    public static MqttBroker start(Path folder, int port) throws IOException {
        int chosen = Loopback.probe(port);
        Configuration settings = new ConfigurationImpl()
                .setPersistenceEnabled(false)
                .setSecurityEnabled(false)
                .setJMXManagementEnabled(false);
        settings.setBrokerInstance(Files.createDirectories(folder).toFile());
        try {
            settings.addAcceptorConfiguration("mqtt", "tcp://" + Loopback.HOST + ":" + chosen + "?protocols=MQTT");
            return new MqttBroker(
                    new EmbeddedActiveMQ().setConfiguration(settings).start(), chosen);
        } catch (Exception e) {
            throw new IOException("the MQTT broker did not start (" + e.getMessage() + ")", e);
        }
    }

    public int port() {
        return port;
    }

    public String uri(String topic) {
        return "mqtt://" + Loopback.HOST + ":" + port + "/" + topic;
    }

    @Override
    public void close() throws IOException {
        try {
            server.stop();
        } catch (Exception e) {
            throw new IOException("the MQTT broker did not stop (" + e.getMessage() + ")", e);
        }
    }
}
