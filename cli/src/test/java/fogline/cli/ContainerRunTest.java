package fogline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fogline.cli.FoglineProcess.Outcome;
import fogline.sandbox.KafkaBroker;
import fogline.sandbox.Loopback;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Runs the commands that the container files hold, as processes, with the variables that they give. */
@Timeout(180)
class ContainerRunTest {
    @TempDir
    Path root;

    @Test
    void aServiceOfComposeFeedsAJobOfKubernetesAndBothStayFinished() throws IOException {
        Files.writeString(root.resolve("in.csv"), "temp\n20\n70\nwarm\n90\n");
        Path flow = Files.writeString(root.resolve("flow.yaml"), """
                name: flow
                steps:
                  in: {part: edge, read: {uri: in.csv, fields: {temp: long}}}
                  hot: {part: edge, filter: "temp > ${LIMIT:-60}"}
                  out: {part: cloud, write: out/hot.csv}
                """);
        try (KafkaBroker broker = KafkaBroker.start(root.resolve("kafka"), 0)) {
            Deployment deployment = Deployment.of(flow, broker.address());
            JsonNode edge = deployment
                    .services(Map.of("FOGLINE_KAFKA", broker.address(), "LIMIT", "80"))
                    .get("edge");
            JsonNode cloud = deployment.manifest("Job", "flow-cloud").at("/spec/template/spec/containers/0");
            Map<String, String> cloudVariables = new HashMap<>();
            for (JsonNode each : cloud.get("env")) {
                boolean isSecret =
                        each.at("/valueFrom/secretKeyRef/key").asString("").equals("FOGLINE_KAFKA");
                cloudVariables.put(
                        each.get("name").asString(),
                        isSecret ? broker.address() : each.get("value").asString());
            }
            Path volume = Files.createDirectory(root.resolve("volume"));
            List<ProcessBuilder> containers = List.of(
                    deployment.container(edge.get("command"), variables(edge), root.resolve("state"), root),
                    deployment.container(cloud.get("args"), cloudVariables, root.resolve("state"), volume));

            for (int round = 0; round < 2; round++) {
                for (ProcessBuilder container : containers) {
                    Outcome outcome = FoglineProcess.finish(container);
                    assertThat(outcome.status()).as(outcome.err()).isZero();
                    assertThat(outcome.err().contains("has finished already"))
                            .as(outcome.err())
                            .isEqualTo(round > 0);
                }
                assertThat(volume.resolve("out/hot.csv")).hasContent("temp\n90\n");
            }
            assertThat(root.resolve("state/edge/rejects.jsonl")).content().contains("warm");
        }
    }

    @Test
    void aListenerTakesItsAddressFromTheContainerAndAStopIsNoSuccess() throws Exception {
        Path flow = Files.writeString(root.resolve("flow.yaml"), """
                steps:
                  in: {part: edge, read: {uri: "listen://127.0.0.2:${PORT:-8080}/in", token: "${TOKEN}", fields: {temp: long}}}
                  out: {part: edge, write: out.csv}
                """);
        Deployment deployment = Deployment.of(flow, "127.0.0.1:9092");
        int port = Loopback.freePort();
        JsonNode edge =
                deployment.services(Map.of("TOKEN", "abc", "PORT", "" + port)).get("edge");
        Map<String, String> variables = variables(edge);
        // Outside a container, that address would open the port to the network.
        assertThat(variables.put("FOGLINE_LISTEN_HOST", "127.0.0.1")).isEqualTo("0.0.0.0");
        Path log = root.resolve("log");
        Process process = deployment
                .container(edge.get("command"), variables, root.resolve("state"), root)
                .redirectError(log.toFile())
                .start();
        try {
            HttpRequest post = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/in"))
                    .header("Authorization", "Bearer abc")
                    .POST(HttpRequest.BodyPublishers.ofString("{\"temp\": 5}"))
                    .build();
            HttpClient client = HttpClient.newHttpClient();
            await().atMost(Duration.ofMinutes(1))
                    .ignoreExceptions()
                    .until(() -> client.send(post, HttpResponse.BodyHandlers.discarding())
                                    .statusCode()
                            == 200);
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(root.resolve("out.csv")).hasContent("temp\n5\n"));
        } finally {
            process.destroy();
        }
        assertThat(process.waitFor()).isEqualTo(143);
        assertThat(log).content().contains("stopped");
    }

    private static Map<String, String> variables(JsonNode service) {
        Map<String, String> variables = new HashMap<>();
        service.get("environment").forEachEntry((name, value) -> {
            if (!value.isNull()) {
                variables.put(name, value.asString());
            }
        });
        return variables;
    }
}
