package fogline.connectors.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.connectors.RunningFlow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CursorTest {
    private final Path folder;
    private final Numbers numbers;

    CursorTest(@TempDir Path folder) {
        this.folder = folder;
        numbers = new Numbers(folder);
    }

    @Test
    void goesOnFromTheCursorAfterABreakAndARestartButNotAfterAFreshStart() throws Exception {
        try (ReplayingServer server = ReplayingServer.plain()) {
            String source = source(server, "?cursor=20&a=b", "");
            publish(server, 10, 0);
            publish(server, 20, 1);
            publish(server, 30, 2);
            try (RunningFlow flow = numbers.read(source)) {
                numbers.expect(flow, 1, 2);
                server.drop();
                publish(server, 30, 3);
                numbers.expect(flow, 1, 2, 3);
            }
            publish(server, 40, 4);
            try (RunningFlow flow = numbers.read(source)) {
                numbers.expect(flow, 1, 2, 3, 4);
            }
            assertThat(asked(server)).containsExactly("/s?cursor=20&a=b", "/s?a=b&cursor=30", "/s?a=b&cursor=30");
            Files.delete(folder.resolve("out.jsonl"));
            try (RunningFlow flow = RunningFlow.startAfresh(folder, Numbers.flow(source))) {
                numbers.expect(flow, 1, 2, 3, 4);
            }
        }
    }

    @Test
    void rewindingFindsWhatWasStampedEarlierAndIdsTellRepeatsThatWereStampedAnew() throws Exception {
        try (ReplayingServer server = ReplayingServer.plain();
                RunningFlow flow = numbers.read(source(server, "?cursor=0", ", rewind: 5s, unit: s, id: v"))) {
            publish(server, 100, 1);
            publish(server, 102, 2);
            numbers.expect(flow, 1, 2);
            server.drop();
            publish(server, 110, 3);
            numbers.expect(flow, 1, 2, 3);
            server.drop();
            publish(server, 107, 4);
            publish(server, 112, 3);
            publish(server, 113, 5);
            numbers.expect(flow, 1, 2, 3, 4, 5);
            assertThat(asked(server)).containsExactly("/s?cursor=0", "/s?cursor=100", "/s?cursor=105");
        }
    }

    @Test
    void repeatsAreKnownAfterTheSpoolHasDeletedThem() throws Exception {
        try (ReplayingServer server = ReplayingServer.plain()) {
            String source = source(server, "?cursor=0", ", rewind: 1h, unit: s") + ", spool: 16KiB";
            IntStream.range(0, 600).forEach(v -> publish(server, v, v));
            try (RunningFlow flow = numbers.read(source)) {
                flow.until(() -> numbers.written().size() == 600);
            }
            publish(server, 600, 600);
            try (RunningFlow flow = numbers.read(source)) {
                numbers.expect(flow, IntStream.rangeClosed(0, 600).boxed().toArray(Integer[]::new));
            }
        }
    }

    @Test
    void messagesWithoutAPositionAreReadAndDrawANotice() throws Exception {
        try (ReplayingServer server = ReplayingServer.plain();
                RunningFlow flow = numbers.read(source(server, "?cursor=0", ""))) {
            Stream.of("{\"at\":{\"n\":", "{\"at\":\"", "\"", "{").forEach(broken -> server.publish(1, broken));
            IntStream.range(0, 20).forEach(v -> server.publish(1, "{\"at\":{\"n\":1.5},\"v\":" + v + "}"));
            numbers.expect(flow, IntStream.range(0, 20).boxed().toArray(Integer[]::new));
            assertThat(flow.notices().toString()).contains("no message so far has a whole number at \"at.n\"");
            flow.until(() -> flow.rejects().size() == 4);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cursor: {from: a, parameter: c, rewind: 5s}             | needs the "unit"
            cursor: {from: "a[0]", parameter: c}                    | keys joined by dots
            cursor: {from: a, parameter: "c&d"}                     | a parameter's name
            cursor: {from: a, parameter: c}, format: csv            | needs messages in JSON
            cursor: {from: a, parameter: c}, backfill: {parameter: b, minutes: 1, id: a} | either
            backoff: {error: [5s, 1s]}                              | the first pause and the longest
            token: abc, user: me                                    | only one of
            poll: 1s, events: update                                | does not go with
            """)
    void mistakesAreFoundBeforeTheRun(String options, String message) {
        assertThatThrownBy(() -> RunningFlow.check(folder, Numbers.flow("http://127.0.0.1:1/s, " + options)))
                .hasMessageContaining(message);
    }

    private static String source(ReplayingServer server, String query, String more) {
        return "'ws://127.0.0.1:" + server.getPort() + "/s" + query + "', cursor: {from: at.n, parameter: cursor" + more
                + "}";
    }

    private static void publish(ReplayingServer server, long position, int value) {
        server.publish(position, "{\"x\":[{\"n\":1}], \"at\": {\"n\": " + position + "}, \"v\":" + value + "}");
    }

    private static List<String> asked(ReplayingServer server) {
        return server.handshakes().stream()
                .map(handshake -> handshake.getResourceDescriptor())
                .toList();
    }
}
