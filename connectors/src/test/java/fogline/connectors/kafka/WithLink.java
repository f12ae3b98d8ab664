package fogline.connectors.kafka;

import fogline.connectors.RunningFlow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes and reads links on the cluster. */
abstract class WithLink extends WithCluster {
    Path edge() throws IOException {
        return Files.createDirectories(folder.resolve("edge"));
    }

    static String source() {
        return "in: {read: {uri: in.jsonl, fields: {t: {type: long, unit: s}}, time: t, lateness: 0s}}";
    }

    /** Runs a writer to its end. */
    void send(String topic, String steps, long... times) throws Exception {
        Files.write(edge().resolve("in.jsonl"), List.of(Cluster.times(times)));
        RunningFlow.start(
                        edge(),
                        "steps: {%s, %s out: {write: {uri: '%s', link: {}}}}"
                                .formatted(source(), steps, cluster.uri(topic)))
                .finish();
    }

    static String reader(String topic) {
        return reader(topic, "input: finite, time: s", "t: long", "");
    }

    static String reader(String topic, String link, String fields, String steps) {
        return "steps: {in: {read: {uri: '%s', link: {%s}, fields: {%s}}}, %s out: {write: out.jsonl}}"
                .formatted(cluster.uri(topic), link, fields, steps);
    }
}
