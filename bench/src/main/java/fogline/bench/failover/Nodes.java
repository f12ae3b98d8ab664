package fogline.bench.failover;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fogline.bench.engine.Fogline;
import fogline.bench.measure.Processes;
import fogline.sandbox.Loopback;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.json.JsonMapper;

/** The node processes of one site on loopback, started and managed as a user would. */
public final class Nodes implements AutoCloseable {
    private record Node(Process process, String url) {}

    private final String token = UUID.randomUUID().toString();
    private final Path checkout;
    private final Processes processes;
    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final HttpClient http = HttpClient.newHttpClient();

    public Nodes(Path checkout, Path work) {
        this.checkout = checkout;
        processes = new Processes(work);
    }

    public void add() throws IOException {
        String address = Loopback.HOST + ":" + Loopback.freePort();
        ProcessBuilder command = command(
                        "node", "--http=0", "--port=" + address, "--data=" + address.replace(':', '-'), "--store=store")
                .redirectOutput(ProcessBuilder.Redirect.PIPE);
        nodes.keySet().forEach(other -> command.command().add("--join=" + other));
        Process process = processes.start(command);
        String url = process.inputReader(UTF_8).readLine();
        if (url == null) {
            throw processes.failure("a node did not start");
        }
        nodes.put(address, new Node(process, url));
    }

    public void deploy(String broker, Path output) throws IOException, InterruptedException {
        String flow = checkout.resolve("bench/flows/failover.yaml").toString();
        run(command("deploy", flow, "--to=" + url(), "--set=KAFKA=" + broker, "--set=OUTPUT=" + output));
    }

    public String oldest() {
        return nodes.keySet().iterator().next();
    }

    /** That of the one flow. */
    public String home() throws IOException, InterruptedException {
        HttpResponse<String> answer = http.send(request("/api/flows/failover").build(), BodyHandlers.ofString());
        return JsonMapper.shared().readTree(answer.body()).required("home").asString();
    }

    /** Neither the oldest nor the home. */
    public String other() throws IOException, InterruptedException {
        List<String> special = List.of(oldest(), home());
        return nodes.keySet().stream()
                .filter(node -> !special.contains(node))
                .findFirst()
                .orElseThrow();
    }

    public void signal(String node, String name) throws IOException, InterruptedException {
        long process = requireNonNull(nodes.get(node)).process().pid();
        run(processes.prepare(List.of("sh", "-c", "kill -" + name + " " + process)));
    }

    public void drain(String node) throws IOException, InterruptedException {
        HttpRequest request = request("/api/nodes/" + node + "/drain")
                .POST(HttpRequest.BodyPublishers.noBody())
                .build();
        HttpResponse<String> answer = http.send(request, BodyHandlers.ofString());
        if (answer.statusCode() != HttpURLConnection.HTTP_OK) {
            throw processes.failure("the drain was refused with " + answer.body());
        }
    }

    /** Ends what is left of it. */
    public void remove(String node) {
        requireNonNull(nodes.remove(node)).process().destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        processes.close();
    }

    private String url() {
        return requireNonNull(nodes.get(oldest())).url();
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(url() + path)).header("Authorization", "Bearer " + token);
    }

    private ProcessBuilder command(String... words) {
        ProcessBuilder builder = processes.prepare(new ArrayList<>(new Fogline(checkout).command(words)));
        builder.environment().put("FOGLINE_TOKEN", token);
        return builder;
    }

    private void run(ProcessBuilder command) throws IOException, InterruptedException {
        if (processes.start(command).waitFor() != 0) {
            throw processes.failure(command.command() + " failed");
        }
    }
}
