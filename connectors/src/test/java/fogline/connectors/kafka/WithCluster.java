package fogline.connectors.kafka;

import fogline.connectors.RunningFlow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives a class of tests one broker, and each test a folder. */
@Timeout(120)
abstract class WithCluster {
    static Cluster cluster;

    @TempDir
    Path folder;

    @BeforeAll
    static void startBroker(@TempDir Path data) throws IOException {
        cluster = new Cluster(data, Map.of("transaction.abort.timed.out.transaction.cleanup.interval.ms", "200"));
    }

    @AfterAll
    static void stopBroker() {
        cluster.close();
    }

    /** Copies the field {@code t} from a topic to a file. */
    static String toFile(String topic, String options) {
        return "steps: {in: {read: {uri: '%s', fields: {t: long}, %s}}, out: {write: out.jsonl}}"
                .formatted(cluster.uri(topic), options);
    }

    List<String> written() throws IOException {
        return RunningFlow.lines(folder.resolve("out.jsonl"));
    }
}
