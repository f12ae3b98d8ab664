package fogline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fogline.cluster.message.FlowState;
import fogline.cluster.message.FlowStatus;
import fogline.cluster.message.JsonRecords;
import fogline.cluster.message.PlanStatus;
import fogline.sandbox.KafkaBroker;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** The commands of a site, against real nodes. */
@Timeout(240)
class SiteCommandsTest {
    /** Each output needs three inputs, so one that spans a change shows that the state came through it. */
    private static final String TRIPLES = """
            name: triples
            steps:
              in: {read: {uri: in.jsonl, follow: true, fields: {n: long}}}
              sums: {window: {count: 3, compute: {total: sum(n)}}}
              shown: {select: {total: total}}
              out: {write: out.jsonl}
            """;

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path folder;

    private int fed;

    @Test
    void aFlowKeepsItsStateFromRunThroughEveryChangeOfASiteAndBack() throws Exception {
        Path flow = Files.writeString(folder.resolve("flow.yaml"), TRIPLES);
        runLocally(4);
        try (NodeProcess first = new NodeProcess(folder.resolve("a"), Map.of())) {
            assertThat(FoglineProcess.run(folder, "status", "--to", first.url()).err())
                    .contains("401", "FOGLINE_TOKEN");
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("a/token"))))
                    .isEqualTo("rw-------");
            assertThat(done(first, "deploy", "flow.yaml", "--state", "state").err())
                    .contains("triples: running", "output: " + folder.resolve("out.jsonl"));
            feed(3);

            try (NodeProcess second = new NodeProcess(
                    folder.resolve("b"), Map.of("FOGLINE_TOKEN", first.token()), "--join", first.address())) {
                Files.writeString(flow, TRIPLES.replace("total: total", "total: totl"));
                assertRefused(first, 2, "flow.yaml:5:27: ", "deploy", "flow.yaml");
                Files.writeString(flow, TRIPLES.replace("count: 3", "count: 4"));
                assertRefused(second, 1, "--forget sums", "deploy", "flow.yaml");
                Files.writeString(flow, TRIPLES);
                assertThat(done(second, "deploy", "flow.yaml").err()).contains("nothing has changed");
                assertThat(second.client().flow("triples").revision()).isEqualTo(1);

                Files.writeString(flow, TRIPLES + "  copy: {from: sums, write: in.jsonl}\n");
                assertRefused(second, 1, "goes on as it was", "deploy", "flow.yaml");
                feed(3);
                Files.writeString(flow, TRIPLES.replace("total: total", "total: total + 0"));
                done(second, "deploy", "flow.yaml");
                feed(3);

                Files.writeString(
                        folder.resolve("idle.yaml"),
                        TRIPLES.replace("triples", "idle").replace("out.jsonl", "idle.jsonl"));
                done(first, "deploy", "idle.yaml");
                done(second, "stop", "idle");
                done(second, "drain", first.address());
                assertThat(first.awaitExit()).isZero();
                feed(3);
                assertRefused(second, 1, "the only node", "drain");
            }

            first.startAgain();
            feed(3);
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> first.client().flow("triples").state() == FlowState.RUNNING);
            assertThat(done(first, "status", "--json").out())
                    .contains(
                            "\"nodes\":[{",
                            "\"name\":\"idle\",\"state\":\"stopped\"",
                            "\"name\":\"triples\",\"state\":\"running\"");
            done(first, "stop", "flow.yaml", "--state", "state");
            assertThat(first.terminate()).as(first.log()).isZero();
        }
        runLocally(3);
    }

    @Test
    void aPlanGoesToItsSitesAndAMicroFlowMovesBetweenThem() throws Exception {
        Files.writeString(
                folder.resolve("flow.yaml"),
                TRIPLES.replace("in: {read", "in: {at: edge, read")
                        .replace("sums: {", "sums: {at: cloud, ")
                        .replace("total: total", "total: \"total + ${ZERO}\""));
        feedOnly(1);
        Map<String, String> shared = Map.of("FOGLINE_TOKEN", "one secret for both sites");
        try (NodeProcess edge = new NodeProcess(folder.resolve("edge"), shared);
                NodeProcess cloud = new NodeProcess(folder.resolve("cloud"), shared);
                KafkaBroker kafka = KafkaBroker.start(Files.createDirectory(folder.resolve("kafka")), 0)) {
            Files.writeString(
                    folder.resolve("sites.yaml"),
                    "sites: {edge: {address: '%s'}, cloud: {broker: 'kafka://%s'}}"
                            .formatted(edge.url(), kafka.address()));
            done(cloud, "plan", "flow.yaml", "--sites", "sites.yaml", "--out", "plan", "--set", "ZERO=0");

            assertRefused(cloud, 2, "plan/cloud.yaml:", "deploy", "plan");
            assertThat(edge.client().status().flows()).isEmpty();
            done(cloud, "deploy", "plan", "--set", "ZERO=0");
            assertThat(edge.client().status().flows())
                    .extracting(FlowStatus::name)
                    .containsExactly("triples-edge");
            feed(3);
            assertEachMeasuresItsOwnEnd(edge, cloud);

            assertRefused(
                    cloud,
                    1,
                    "stays where it is",
                    "move",
                    "triples-cloud",
                    "--to",
                    edge.url(),
                    "--set",
                    "ZERO=nothing");
            assertThat(cloud.client().flow("triples-cloud").revision()).isEqualTo(1);
            done(cloud, "move", "triples-cloud", "--to", edge.url());
            feed(3);
            done(edge, "move", "triples-edge", "--to", cloud.url());
            feed(3);

            assertThat(cloud.client().status().flows())
                    .extracting(FlowStatus::state)
                    .containsExactly(FlowState.MOVED, FlowState.RUNNING);
            assertRefused(cloud, 1, "has moved to", "deploy", "plan", "--set", "ZERO=0");
        }
    }

    private static void assertEachMeasuresItsOwnEnd(NodeProcess edge, NodeProcess cloud) throws Exception {
        PlanStatus atEdge = planAt(edge);
        PlanStatus.LinkUsage link = atEdge.links().get(0);
        assertThat(link.written().predicted()).isPositive();
        assertThat(link.written().measured().orElseThrow()).isPositive();
        assertThat(link.read().unmeasured()).contains("triples-cloud is not deployed here");
        assertThat(atEdge.sites())
                .extracting(site -> site.bandwidth().measured())
                .containsOnly(link.written().measured());
        link = planAt(cloud).links().get(0);
        assertThat(link.read().measured().orElseThrow()).isPositive();
        assertThat(link.written().measured()).isEmpty();
    }

    private static PlanStatus planAt(NodeProcess node) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create(node.url() + "/api/plans"))
                .header("Authorization", "Bearer " + node.token())
                .build();
        String answer = HttpClient.newHttpClient()
                .send(request, HttpResponse.BodyHandlers.ofString())
                .body();
        return JsonRecords.read(answer, PlanStatus[].class)[0];
    }

    @Test
    void aDeployedProcessIsStartedTriggeredAndLookedBackOn() throws Exception {
        Files.writeString(folder.resolve("flow.yaml"), """
                name: orders
                steps:
                  in: {read: {uri: "trigger:", fields: {n: long}}}
                  checked: {exec: [test, "{n}", -lt, "10"]}
                  out: {write: out.jsonl}
                """);
        try (NodeProcess node = new NodeProcess(folder.resolve("a"), Map.of())) {
            done(node, "deploy", "flow.yaml");
            done(node, "stop", "orders");
            assertRefused(node, 1, "not running", "trigger", "orders", "--record", "{}");
            assertThat(done(node, "start", "orders").err()).contains("orders: running");

            assertThat(done(node, "trigger", "flow.yaml", "--to", node.url(), "--record", "{\"n\": 1}")
                            .err())
                    .contains("is done");
            assertRefused(node, 3, "step \"checked\"", "trigger", "orders", "--record", "{\"n\": 11}");
            assertRefused(node, 2, "has no field \"nn\"", "trigger", "orders", "--record", "{\"nn\": 1}");
            assertRefused(node, 2, "needs a \"record\"", "trigger", "orders");

            assertThat(done(node, "history", "orders", "--failed").out())
                    .hasLineCount(2)
                    .contains("2 (hand-");
            done(node, "stop", "orders", "--state", "state");
            assertThat(done(node, "history", "orders", "--json").out())
                    .contains("\"attempt\":1")
                    .isEqualTo(done(node, "history", "flow.yaml", "--json", "--state", "state")
                            .out());
        }
    }

    private void runLocally(int count) throws Exception {
        feedOnly(0);
        Process run = FoglineProcess.builder(folder, "run", "flow.yaml", "--state", "state")
                .redirectError(folder.resolve("run.log").toFile())
                .start();
        try {
            feed(count);
            run.destroy();
            assertThat(run.waitFor())
                    .as(Files.readString(folder.resolve("run.log")))
                    .isZero();
        } finally {
            run.destroyForcibly();
        }
    }

    private void feedOnly(int count) throws IOException {
        String lines = IntStream.range(0, count)
                .mapToObj(unused -> "{\"n\":" + ++fed + "}\n")
                .collect(Collectors.joining());
        Files.writeString(folder.resolve("in.jsonl"), lines, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    /** Adds the next numbers, and waits for the sums of all threes so far. */
    private void feed(int count) throws IOException {
        feedOnly(count);
        String expected = IntStream.range(0, fed / 3)
                .mapToObj(triple -> "{\"total\":" + (9 * triple + 6) + "}\n")
                .collect(Collectors.joining());
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(folder.resolve("out.jsonl")).hasContent(expected));
    }

    private FoglineProcess.Outcome done(NodeProcess node, String... words) throws IOException {
        FoglineProcess.Outcome outcome = node.command(folder, words);
        assertThat(outcome.status()).as(outcome.err() + node.log()).isZero();
        return outcome;
    }

    private void assertRefused(NodeProcess node, int status, String message, String... words) throws IOException {
        FoglineProcess.Outcome outcome = node.command(folder, words);
        assertThat(outcome.err()).contains(message);
        assertThat(outcome.status()).isEqualTo(status);
    }
}
