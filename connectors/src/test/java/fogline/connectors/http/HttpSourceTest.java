package fogline.connectors.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.option.FlowException;
import fogline.connectors.RunningFlow;
import fogline.connectors.http.ScriptedServer.Call;
import fogline.sandbox.Loopback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HttpSourceTest {
    private static final String EVENTS = "text/event-stream; charset=utf-8";
    private static final String LINES = "application/x-ndjson";

    private final Numbers numbers;

    HttpSourceTest(@TempDir Path folder) {
        numbers = new Numbers(folder);
    }

    @Test
    void eventsGoOnFromTheLastIdAfterABreakAndAfterARestart() throws Exception {
        try (ScriptedServer server = ScriptedServer.start(call -> {
            switch (call.header("Last-Event-ID")) {
                case "" ->
                    call.stream(
                            EVENTS,
                            "\uFEFFretry: 20\r\n: hello\r\nid: a\r\ndata: {\"v\":\r\ndata:1}\r\n\r\nid: lost\ndata: {\"v\":9}\n");
                case "a" -> {
                    call.stream(EVENTS, "event: reading\rid: b\rdata: {\"v\":2}\r\r");
                    call.hang();
                }
                default -> {
                    call.stream(EVENTS, "id: c\ndata: {\"v\":3}\n\n");
                    call.hang();
                }
            }
        })) {
            try (RunningFlow flow = numbers.read(server.uri())) {
                numbers.expect(flow, 1, 2);
            }
            try (RunningFlow flow = numbers.read(server.uri())) {
                numbers.expect(flow, 1, 2, 3);
            }
            assertThat(server.calls())
                    .extracting(call -> call.header("Last-Event-ID"))
                    .containsExactly("", "a", "b");
        }
    }

    @Test
    void streamOutlastsBeingDownABreakAnEndAndSilence() throws Exception {
        int port = Loopback.freePort();
        try (RunningFlow flow =
                numbers.read("'http://me:hunter2@127.0.0.1:" + port + "/data?key=sesame', timeout: 1s")) {
            flow.until(() -> !flow.notices().isEmpty());
            try (ScriptedServer server = ScriptedServer.start(port, call -> {
                call.stream(LINES, "{\"v\":" + call.number() + "}\n");
                if (call.number() == 0) {
                    call.send("{\"v\":9");
                    throw new IOException("broken");
                } else if (call.number() > 1) {
                    call.hang();
                }
            })) {
                flow.until(() -> numbers.written().contains(3));
                assertThat(numbers.written()).startsWith(0, 1, 2, 3);
                assertThat(server.calls().get(0).header("Authorization")).isEqualTo("Basic bWU6aHVudGVyMg==");
            }
            assertThat(flow.rejects()).isEmpty();
            assertThat(flow.notices().toString())
                    .contains("127.0.0.1:" + port + "/data: cannot connect", "has sent nothing")
                    .doesNotContain("hunter2", "sesame");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"v\":1}\n\n{\"v\":2}", "[\n {\"v\": 1},\n {\n  \"v\": 2\n }\n]\n"})
    void documentIsReadOnceAndEndsTheSource(String text) throws Exception {
        try (ScriptedServer server = ScriptedServer.start(call -> call.answer(200, text));
                RunningFlow flow = numbers.read(server.uri())) {
            flow.finish();
            assertThat(numbers.written()).containsExactly(1, 2);
            assertThat(server.calls()).hasSize(1);
        }
    }

    @Test
    void finishedFlowReadsTheDocumentAgainWhenItIsRunAgain() throws Exception {
        try (ScriptedServer server =
                ScriptedServer.start(call -> call.stream("application/json", "[{\"v\":" + call.number() + "}]"))) {
            for (int run = 0; run < 2; run++) {
                try (RunningFlow flow = numbers.read(server.uri())) {
                    flow.finish();
                    assertThat(numbers.written()).containsExactly(run);
                }
                Files.delete(numbers.folder().resolve("out.jsonl"));
            }
        }
    }

    @Test
    void brokenDownloadRepeatsNothing() throws Exception {
        String text = "{\"v\":1}\n{\"v\":2}\n{\"v\":3}\n";
        try (ScriptedServer server = ScriptedServer.start(call -> {
                    call.with("ETag", "\"x\"").exchange().sendResponseHeaders(200, text.length());
                    call.send(call.number() == 0 ? text.substring(0, 20) : text);
                    if (call.number() == 0) {
                        throw new IOException("broken");
                    }
                });
                RunningFlow flow = numbers.read(server.uri())) {
            flow.finish();
            assertThat(numbers.written()).containsExactly(1, 2, 3);
        }
    }

    @Test
    void sameResponseAgainIsNotReadTwiceButOneThatOnlyStartsAlikeIs() throws Exception {
        try (ScriptedServer server = ScriptedServer.start(
                        call -> call.stream(LINES, "{\"v\":1}\n{\"v\":" + (call.number() < 2 ? 2 : 3) + "}\n"));
                RunningFlow flow = numbers.read(server.uri())) {
            numbers.expect(flow, 1, 2, 1, 3);
            assertThat(flow.notices().toString()).contains("the same response again");
        }
    }

    @Test
    void lineThatIsTooLongIsARejectAndTheStreamGoesOn() throws Exception {
        try (ScriptedServer server = ScriptedServer.start(call -> {
                    call.stream(LINES, "{\"v\":1}\n{\"v\":" + "7".repeat(50_000) + "}\nnonsense\n{\"v\":2}\n");
                    call.hang();
                });
                RunningFlow flow = numbers.read(server.uri() + ", max_record: 100B")) {
            numbers.expect(flow, 1, 2);
            flow.until(() -> flow.rejects().size() == 2);
            assertThat(flow.rejects().toString()).contains("longer than 100 bytes", "nonsense");
        }
    }

    @Test
    void pollingReadsEachVersionOnceAlsoOverARestart() throws Exception {
        AtomicInteger version = new AtomicInteger(1);
        try (ScriptedServer server = ScriptedServer.start(call -> {
            int now = version.get();
            boolean known = call.header("If-None-Match").equals("\"" + now + "\"");
            call.with("ETag", "\"" + now + "\"").answer(known ? 304 : 200, known ? "" : "{\n\"v\": " + now + "\n}");
        })) {
            try (RunningFlow flow = numbers.read(server.uri() + ", poll: 20ms")) {
                flow.until(() -> server.calls().size() > 3);
                numbers.expect(flow, 1);
            }
            int before = server.calls().size();
            try (RunningFlow flow = numbers.read(server.uri() + ", poll: 20ms")) {
                flow.until(() -> server.calls().size() > before + 2);
                version.set(2);
                numbers.expect(flow, 1, 2);
            }
            assertThat(server.calls().get(before).header("If-None-Match")).isEqualTo("\"1\"");
        }
    }

    @Test
    void loginPageIsAnOutage() throws Exception {
        try (ScriptedServer server = ScriptedServer.start(call -> call.with("Content-Type", "text/html")
                        .answer(200, call.number() == 0 ? "<html>" : "{\"v\":1}"));
                RunningFlow flow = numbers.read(server.uri())) {
            flow.finish();
            assertThat(numbers.written()).containsExactly(1);
            assertThat(flow.notices().toString()).contains("a web page");
        }
    }

    @Test
    void credentialsFollowARedirectOnlyWithinTheServer() throws Exception {
        try (ScriptedServer other = ScriptedServer.start(call -> call.answer(200, "{\"v\":1}"));
                ScriptedServer first =
                        ScriptedServer.start(call -> call.with("Location", call.number() == 0 ? "/moved" : other.uri())
                                .answer(302, ""));
                RunningFlow flow = numbers.read(first.uri() + ", user: me, password: secret, headers: {X-Key: k}")) {
            flow.finish();
            Function<Call, String> credentials = call -> call.header("Authorization") + call.header("X-Key");
            assertThat(first.calls())
                    .extracting(credentials)
                    .containsExactly("Basic bWU6c2VjcmV0k", "Basic bWU6c2VjcmV0k");
            assertThat(other.calls()).extracting(credentials).containsExactly("");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'http://me:hun ter2@127.0.0.1/x'          | this is not a URI
            'http:///x'                               | names no host
            'http://127.0.0.1:70000/'                 | a port is a number
            'ws://127.0.0.1/', ca: ca.pem             | Start it with wss://
            'http://127.0.0.1/', headers: {Host: a}   | sets the header "Host" itself
            'http://127.0.0.1/', headers: {a b: c}    | not the name of a header
            'listen://127.0.0.1/x'                    | names no port
            'listen://:80/x', token: ''               | is not empty
            """)
    void mistakesAreFoundBeforeTheRun(String source, String message) {
        assertThatThrownBy(() -> RunningFlow.check(numbers.folder(), Numbers.flow(source)))
                .isInstanceOf(FlowException.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("ter2");
    }
}
