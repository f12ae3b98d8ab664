package fogline.sandbox;

import io.moquette.broker.Server;
import io.moquette.broker.config.MemoryConfig;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/** Moquette, a broker for MQTT 3.1.1. It keeps sessions and messages in memory only. */
public final class MqttBroker implements Closeable {
    private static final int LARGEST_MESSAGE = 16 << 20;

    private final Server server;
    private final int port;

    private MqttBroker(Server server, int port) {
        this.server = server;
        this.port = port;
    }

    /** Returns once it serves clients. Port 0 stands for any free one. */
    public static MqttBroker start(Path folder, int port) throws IOException {
        int chosen = Loopback.probe(port);
        Properties settings = new Properties();
        settings.put("host", Loopback.HOST);
        settings.put("port", String.valueOf(chosen));
        settings.put("data_path", Files.createDirectories(folder).toString());
        settings.put("persistence_enabled", "false");
        settings.put("telemetry_enabled", "false");
        settings.put("allow_zero_byte_client_id", "true");
        settings.put("allow_anonymous", "true");
        settings.put("buffer_flush_millis", "0");
        settings.put("netty.mqtt.message_size", String.valueOf(LARGEST_MESSAGE));
        Server server = new Server();
        server.startServer(new MemoryConfig(settings));
        return new MqttBroker(server, chosen);
    }

    public int port() {
        return port;
    }

    public String uri(String topic) {
        return "mqtt://" + Loopback.HOST + ":" + port + "/" + topic;
    }

    @Override
    public void close() {
        server.stopServer();
    }
}
