package fogline.bench.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.bench.engine.Fogline;
import fogline.bench.measure.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.databind.json.JsonMapper;

/**
 * One run of the Bluesky example on a recording.
 *
 * @param seconds from the connection until the windows that count every post are in the output
 * @param cpuSeconds of Fogline's whole process
 */
public record FeedRun(double seconds, double cpuSeconds) {
    public static FeedRun measure(Path checkout, Recording recording, Path folder)
            throws IOException, InterruptedException {
        Path output = folder.resolve("moods.jsonl");
        try (PostServer server = new PostServer(recording);
                Processes processes = new Processes(folder)) {
            Process flow = processes.start(processes.prepare(new Fogline(checkout)
                    .command(
                            "run",
                            checkout.resolve("examples/posts/bluesky.yaml").toString(),
                            "--state=state",
                            "--set=JETSTREAM=" + server.uri(),
                            "--set=OUTPUT=" + output)));
            long started = System.nanoTime();
            long size = 0;
            long counted = 0;
            long grown = started;
            while (counted < recording.posts()) {
                processes.pause(started);
                if (Files.exists(output) && Files.size(output) > size) {
                    size = Files.size(output);
                    grown = System.nanoTime();
                    counted = postsIn(output);
                }
            }
            if (counted != recording.posts()) {
                throw processes.failure("the flow counted " + counted + " of " + recording.posts() + " posts");
            }
            return new FeedRun(
                    (grown - server.connectedAt()) / 1e9,
                    flow.info().totalCpuDuration().orElseThrow().toNanos() / 1e9);
        }
    }

    private static long postsIn(Path output) throws IOException {
        // The file may end inside a character, which this constructor lets pass.
        return new String(Files.readAllBytes(output), UTF_8)
                .lines()
                .filter(line -> line.contains("\"topic\":\"*\"") && line.endsWith("}"))
                .mapToLong(
                        line -> JsonMapper.shared().readTree(line).get("posts").asLong())
                .sum();
    }
}
