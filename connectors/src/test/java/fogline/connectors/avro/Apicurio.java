package fogline.connectors.avro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fogline.sandbox.Loopback;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A real schema registry, in a process of its own on loopback. */
final class Apicurio {
    private static final Path ARCHIVE = Path.of("target/apicurio.tar.gz");

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final int port = Loopback.freePort();
    private final Process process;

    Apicurio(Path folder) throws IOException, InterruptedException {
        assumeTrue(Files.exists(ARCHIVE), "Maven has not copied Apicurio to " + ARCHIVE);
        assertThat(new ProcessBuilder("tar", "xzf", ARCHIVE.toString(), "-C", folder.toString())
                        .start()
                        .waitFor())
                .isZero();
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-Dquarkus.http.host=127.0.0.1",
                        "-Dquarkus.http.port=" + port,
                        "-Dregistry.enable.sentry=false",
                        "-jar",
                        "apicurio-registry-app-2.3.1.Final-runner.jar")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
    }

    void awaitReady() {
        await().atMost(Duration.ofMinutes(3))
                .ignoreExceptions()
                .until(() -> get("/subjects").isArray());
    }

    String url() {
        return "http://127.0.0.1:" + port + "/apis/ccompat/v6";
    }

    JsonNode get(String path) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(URI.create(url() + path)));
    }

    int register(String subject, Object schema) throws IOException, InterruptedException {
        return register(subject, Map.of("schema", schema.toString()));
    }

    int register(String subject, Map<String, Object> body) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(URI.create(url() + "/subjects/" + subject + "/versions"))
                        .header("Content-Type", "application/json")
                        .POST(HttpRequest.BodyPublishers.ofString(
                                JsonMapper.shared().writeValueAsString(body))))
                .required("id")
                .intValue();
    }

    void stop() throws InterruptedException {
        process.destroyForcibly().waitFor();
    }

    private JsonNode send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return JsonMapper.shared()
                .readTree(client.send(request.build(), HttpResponse.BodyHandlers.ofString())
                        .body());
    }
}
