package fogline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A site of two node processes, and what its users do from outside the console. */
final class TwoNodes implements AutoCloseable {
    final NodeProcess first;
    final NodeProcess second;
    private final Path folder;

    TwoNodes(Path folder) throws IOException {
        this.folder = folder;
        Map<String, String> token = Map.of("FOGLINE_TOKEN", FaultySite.TOKEN);
        String store = "--store=" + folder.resolve("store");
        first = new NodeProcess(folder.resolve("first"), token, store);
        first.url();
        second = new NodeProcess(folder.resolve("second"), token, store, "--join=" + first.address());
    }

    void awaitWhole() throws IOException {
        second.url();
        Hosts.patiently().until(() -> first.client().status().nodes().size() == 2);
    }

    NodeProcess homeOf(String flow) throws IOException {
        return first.client().flow(flow).home().orElseThrow().equals(first.address()) ? first : second;
    }

    NodeProcess otherThan(NodeProcess node) {
        return node == first ? second : first;
    }

    /** Deploys a flow that copies from the step "in" to the step "out". */
    void deploy(String name, String uriAndOptions) throws IOException {
        deploy(name, uriAndOptions, "");
    }

    /** @param between one more step, on one line */
    void deploy(String name, String uriAndOptions, String between) throws IOException {
        Path flow =
                Files.writeString(folder.resolve(name + ".yaml"), """
                name: %s
                steps:
                  in:
                    read: {uri: %s}
                  %s
                  out:
                    write: %s.jsonl
                """.formatted(name, uriAndOptions, between, name));
        FoglineProcess.Outcome outcome = first.command(folder, "deploy", flow.toString());
        assertThat(outcome.status()).as(outcome.err()).isZero();
    }

    /** Tells the site, as {@code deploy} would, that this flow is the edge of a plan whose cloud is elsewhere. */
    void makeEdgeOfPlan(String flow) throws IOException, InterruptedException {
        String plan = """
                {"name": "survey",
                 "sites": [
                   {"name": "edge", "flows": ["%1$s"], "limits": {"bandwidth": 500}, "load": {"bandwidth": 100}},
                   {"name": "cloud", "flows": ["far"], "limits": {}, "load": {}}],
                 "links": [{"stream": "in", "broker": "cloud",
                   "writer": {"flow": "%1$s", "step": "out", "bytes_per_second": 100},
                   "reader": {"flow": "far", "step": "in", "bytes_per_second": 150}}]}
                """.formatted(flow);
        send("PUT", first.url() + "/api/flows/" + flow + "/plan", first.token(), plan);
    }

    /** Sends a record to a flow that listens at /readings. */
    static void post(int port, String token, String record) throws IOException, InterruptedException {
        send("POST", "http://127.0.0.1:" + port + "/readings", token, record);
    }

    private static void send(String method, String url, String token, String body)
            throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url))
                .header("Authorization", "Bearer " + token)
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
        HttpResponse<String> answer = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
    }

    @Override
    public void close() {
        first.close();
        second.close();
    }
}
