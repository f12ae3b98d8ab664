package fogline.sandbox;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.stream.Stream;

/** Both brokers, in a temporary folder that goes when they stop. */
public final class Sandbox implements Closeable {
    private final Deque<Closeable> parts = new ArrayDeque<>();
    private final String uris;

    /** Port 0 stands for any free one. */
    public Sandbox(int kafkaPort, int mqttPort) throws IOException {
        Path folder = Files.createTempDirectory("fogline-sandbox");
        parts.push(() -> delete(folder));
        try {
            MqttBroker mqtt = MqttBroker.start(folder.resolve("mqtt"), mqttPort);
            parts.push(mqtt);
            KafkaBroker kafka = KafkaBroker.start(folder.resolve("kafka"), kafkaPort);
            parts.push(kafka);
            uris = kafka.uri("TOPIC") + "\n" + mqtt.uri("TOPIC");
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    /** The brokers' URIs, one on each line. */
    @Override
    public String toString() {
        return uris;
    }

    @Override
    public void close() throws IOException {
        while (!parts.isEmpty()) {
            parts.pop().close();
        }
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
