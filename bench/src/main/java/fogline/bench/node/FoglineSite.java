package fogline.bench.node;

import fogline.bench.engine.Fogline;
import fogline.bench.engine.Job;
import fogline.sandbox.Loopback;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Nodes as a user starts them, with a folder for their store. Flows are deployed through the API. */
final class FoglineSite implements Site {
    private static final JsonMapper JSON = new JsonMapper();
    private static final long MOST_MILLIS_BETWEEN_LOOKS = 250;

    /** The one of a flow's counts that shows how far it is, and its value at the end. */
    record Goal(String count, long records) {}

    private final Fogline fogline;
    private final Nodes nodes;
    private final String token = UUID.randomUUID().toString();
    private final int firstPort = Loopback.freePort();
    private String url = "";

    FoglineSite(Fogline fogline, Nodes nodes) throws IOException {
        this.fogline = fogline;
        this.nodes = nodes;
    }

    @Override
    public void addNode() throws IOException {
        boolean first = nodes.count() == 0;
        List<String> command = new ArrayList<>(fogline.command("node"));
        Collections.addAll(command, "--http", "0", "--data", "node-" + nodes.count());
        Collections.addAll(command, "--port", String.valueOf(first ? firstPort : Loopback.freePort()));
        if (!first) {
            Collections.addAll(command, "--join", Loopback.HOST + ":" + firstPort);
        }
        String printed = nodes.add(command, Map.of("FOGLINE_TOKEN", token, "FOGLINE_JAVA_OPTS", "-Xmx" + Nodes.HEAP));
        url = first ? printed : url;
        if (call("GET", "/api/status", null).path("nodes").size() != nodes.count()) {
            throw nodes.processes.failure("a node has not joined");
        }
    }

    @Override
    public Timing run(Job job) throws IOException, InterruptedException {
        return run(
                job.workload().label(),
                new Goal("read", job.dataset().events()),
                Map.of(
                        "INPUT",
                        job.input().toString(),
                        "OUTPUT",
                        job.output().resolve("rows.jsonl").toString()));
    }

    Timing run(String flow, Goal goal, Map<String, String> variables) throws IOException, InterruptedException {
        return run(flow, fogline.flow(flow), goal, variables);
    }

    Timing run(String name, Path file, Goal goal, Map<String, String> variables)
            throws IOException, InterruptedException {
        Timing timing = nodes.time(() -> awaitEnd(name, goal, deploy(file, variables)));
        remove(name);
        return timing;
    }

    /** Gives its status. */
    JsonNode deploy(Path file, Map<String, String> variables) throws IOException {
        Object order =
                Map.of("flow", Map.of("text", Files.readString(file), "path", file.toString(), "set", variables));
        return call("POST", "/api/flows", order).path("flow");
    }

    void remove(String flow) throws IOException {
        call("DELETE", "/api/flows/" + flow, null);
    }

    @Override
    public void close() {
        nodes.close();
    }

    /** Each look takes processor time from the nodes, so they are frequent only near the end. */
    private void awaitEnd(String flow, Goal goal, JsonNode deployed) throws IOException, InterruptedException {
        long since = System.nanoTime();
        for (JsonNode status = deployed;
                !status.path("state").asString().equals("finished");
                status = call("GET", "/api/flows/" + flow, null)) {
            if (status.path("state").asString().equals("failed")) {
                throw nodes.processes.failure(flow + " has failed");
            }
            nodes.processes.pause(since);
            long done = Math.max(1, status.path("counts").path(goal.count()).asLong());
            long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - since);
            long millisLeft = millis * Math.max(0, goal.records() - done) / done;
            Thread.sleep(Math.min(Math.min(millis, millisLeft) / 2, MOST_MILLIS_BETWEEN_LOOKS));
        }
    }

    private JsonNode call(String method, String path, @Nullable Object body) throws IOException {
        HttpURLConnection request =
                (HttpURLConnection) URI.create(url + path).toURL().openConnection();
        request.setRequestMethod(method);
        request.setRequestProperty("Authorization", "Bearer " + token);
        if (body != null) {
            request.setDoOutput(true);
            request.setRequestProperty("Content-Type", "application/json");
            JSON.writeValue(request.getOutputStream(), body);
        }
        if (request.getResponseCode() >= HttpURLConnection.HTTP_BAD_REQUEST) {
            throw nodes.processes.failure(method + " " + path + " got " + JSON.readTree(request.getErrorStream()));
        }
        return JSON.readTree(request.getInputStream());
    }
}
