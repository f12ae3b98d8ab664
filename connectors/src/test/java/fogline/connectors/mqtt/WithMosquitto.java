package fogline.connectors.mqtt;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.connectors.RunningFlow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** What the tests against a broker share. Their records have one number, {@code v}. */
abstract class WithMosquitto {
    @TempDir
    Path folder;

    Mosquitto broker;

    @BeforeEach
    void chooseAPort() throws IOException {
        broker = new Mosquitto(folder);
    }

    @AfterEach
    void stopTheBroker() {
        broker.close();
    }

    static List<String> records(int first, int last) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(v -> "{\"v\":" + v + "}")
                .toList();
    }

    /** A flow from this URI to a file. */
    RunningFlow reading(String uri, String options) throws IOException {
        return RunningFlow.start(folder, """
                name: reading
                steps:
                  in:
                    read: {uri: "%s", fields: {v: long}, %s}
                  out:
                    write: out.jsonl
                """.formatted(uri, options));
    }

    /** Waits until that file has as many lines as are expected, and compares them. */
    void assertReads(RunningFlow flow, List<String> expected) throws IOException {
        assertFills(flow, folder.resolve("out.jsonl"), expected);
    }

    static void assertFills(RunningFlow flow, Path file, List<String> expected) throws IOException {
        flow.until(() -> RunningFlow.lines(file).size() >= expected.size());
        assertThat(RunningFlow.lines(file)).isEqualTo(expected);
    }

    static void awaitNotice(RunningFlow flow, String part) {
        flow.until(() -> flow.notices().stream().anyMatch(notice -> notice.contains(part)));
    }
}
