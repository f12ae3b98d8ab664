package fogline.connectors.kafka;

import fogline.connectors.tls.Tls;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Turns Fogline's options for TLS and logging in into Kafka's settings. */
final class Security {
    private Security() {}

    /** Call it before the first attempt to connect, since a faulty certificate file is no outage. */
    static void checkFiles(Topic topic) throws IOException {
        settings(topic);
    }

    static Map<String, String> settings(Topic topic) throws IOException {
        Map<String, String> settings = new HashMap<>();
        Optional<String> user = topic.uri().user();
        boolean logsIn = user.isPresent() || topic.settings().containsKey("sasl.mechanism");
        settings.put("security.protocol", (logsIn ? "SASL_" : "") + (topic.tls().isPresent() ? "SSL" : "PLAINTEXT"));
        if (user.isPresent()) {
            String mechanism = topic.settings().getOrDefault("sasl.mechanism", topic.mechanism());
            String module = mechanism.startsWith("SCRAM") ? "scram.ScramLoginModule" : "plain.PlainLoginModule";
            settings.put("sasl.mechanism", mechanism);
            settings.put(
                    "sasl.jaas.config",
                    "org.apache.kafka.common.security." + module + " required username=" + quoted(user.get())
                            + " password=" + quoted(topic.uri().password().orElseThrow()) + ";");
        }
        if (topic.tls().isPresent()) {
            addTls(topic.tls().get(), settings);
        }
        return settings;
    }

    private static void addTls(Tls tls, Map<String, String> settings) throws IOException {
        // This names a faulty file and the cause, which Kafka would not.
        tls.context();
        if (tls.ca().isPresent()) {
            settings.put("ssl.truststore.type", "PEM");
            settings.put("ssl.truststore.certificates", text(tls.ca().get()));
        }
        if (tls.certificate().isPresent()) {
            settings.put("ssl.keystore.type", "PEM");
            settings.put(
                    "ssl.keystore.certificate.chain", text(tls.certificate().get()));
            settings.put("ssl.keystore.key", text(tls.privateKey().orElseThrow()));
        }
    }

    private static String text(Path file) throws IOException {
        return Files.readString(file, StandardCharsets.ISO_8859_1);
    }

    private static String quoted(String text) {
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                + '"';
    }
}
