package fogline.connectors.http;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.connectors.RunningFlow;
import fogline.connectors.http.ScriptedServer.Call;
import fogline.sandbox.Loopback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

class HttpSinkTest {
    private final Path folder;
    private final List<Integer> stored = new CopyOnWriteArrayList<>();

    HttpSinkTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @Test
    void outagesLoseNothingAndARetryIsTheSameRequest() throws Exception {
        int port = Loopback.freePort();
        try (RunningFlow flow = post(2500, "'http://127.0.0.1:" + port + "/in?key=sesame'")) {
            flow.until(() -> !flow.notices().isEmpty());
            try (ScriptedServer server = ScriptedServer.start(port, call -> {
                switch (call.number()) {
                    case 0 -> call.with("Retry-After", "2").answer(429, "");
                    case 2 -> throw new IOException("broken");
                    default -> store(call);
                }
            })) {
                flow.finish();
                List<Call> calls = server.calls();
                assertThat(stored).isEqualTo(upTo(2500));
                assertThat(calls.get(1).nanos() - calls.get(0).nanos()).isGreaterThan(1_900_000_000L);
                assertSame(calls.get(0), calls.get(1));
                assertSame(calls.get(2), calls.get(3));
                assertThat(calls.get(2).header("Idempotency-Key"))
                        .isNotEqualTo(calls.get(0).header("Idempotency-Key"));
                assertThat(calls.get(0).header("Content-Type")).isEqualTo("application/json");
            }
            assertThat(flow.notices().toString()).doesNotContain("sesame");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {302, 401, 403, 404, 408, 500})
    void answerThatIsNotAboutTheRecordsIsAnOutage(int status) throws Exception {
        try (ScriptedServer server = ScriptedServer.start(call -> {
                    if (call.number() == 0) {
                        call.with("Location", "/login").answer(status, "");
                    } else {
                        store(call);
                    }
                });
                RunningFlow flow = post(3, server.uri())) {
            flow.finish();
            assertThat(stored).isEqualTo(upTo(3));
            assertThat(flow.notices().toString()).contains("it answered " + status);
            assertThat(flow.rejects()).isEmpty();
        }
    }

    @Test
    void onlyTheRecordsAtFaultAreRejectsThoughAnOutageComesBetween() throws Exception {
        try (ScriptedServer server = ScriptedServer.start(call -> {
                    List<Integer> values = values(call);
                    if (call.number() == 6) {
                        call.answer(503, "");
                    } else if (values.size() > 6) {
                        call.answer(413, "");
                    } else if (values.contains(2) || values.contains(17)) {
                        call.answer(values.contains(2) ? 400 : 422, "no good,\n" + call.header("X-Key"));
                    } else {
                        store(call);
                    }
                });
                RunningFlow flow = post(20, server.uri() + ", headers: {X-Key: sesame}")) {
            flow.finish();
            assertThat(stored)
                    .isEqualTo(upTo(20).stream().filter(v -> v != 2 && v != 17).toList());
            assertThat(flow.rejects()).hasSize(2);
            assertThat(flow.rejects().toString())
                    .contains("answered 400: no good, ***", "answered 422", ":17}")
                    .doesNotContain("sesame");
        }
    }

    @Test
    void requestWithoutAnAnswerIsTheSameAfterARestartThoughMoreRecordsWait() throws Exception {
        int port = Loopback.freePort();
        AtomicBoolean up = new AtomicBoolean();
        try (ScriptedServer server = ScriptedServer.start(call -> {
            if (up.get()) {
                store(call);
            } else {
                call.hang();
            }
        })) {
            String text = """
                    steps:
                      in: {read: {uri: "listen://:%d", fields: {v: long}}}
                      out: {write: "%s"}
                    """.formatted(port, server.uri());
            try (RunningFlow flow = RunningFlow.start(folder, text)) {
                ListenTest.post(port, "/", "[{\"v\":1},{\"v\":2}]");
                flow.until(() -> !server.calls().isEmpty());
                ListenTest.post(port, "/", "{\"v\":3}");
                flow.until(() -> flow.counts().read() == 3);
            }
            up.set(true);
            try (RunningFlow flow = RunningFlow.start(folder, text)) {
                ListenTest.post(port, "/", "[{\"v\":4},{\"v\":5}]");
                flow.until(() -> stored.contains(5));
            }
            assertThat(stored).isEqualTo(upTo(5));
            assertSame(server.calls().get(0), server.calls().get(1));
        }
    }

    private RunningFlow post(int count, String sink) throws IOException {
        Files.write(
                folder.resolve("in.jsonl"),
                upTo(count).stream().map(v -> "{\"v\":" + v + "}").toList());
        return RunningFlow.start(folder, """
                steps:
                  in: {read: {uri: in.jsonl, fields: {v: long}}}
                  out: {write: {uri: %s}}
                """.formatted(sink));
    }

    private void store(Call call) throws IOException {
        stored.addAll(values(call));
        call.answer(204, "");
    }

    private static void assertSame(Call one, Call other) {
        assertThat(other.body()).isEqualTo(one.body());
        assertThat(other.header("Idempotency-Key")).isNotEmpty().isEqualTo(one.header("Idempotency-Key"));
    }

    private static List<Integer> values(Call call) {
        return JsonMapper.shared()
                .readTree(call.body())
                .valueStream()
                .map(record -> record.get("v").asInt())
                .toList();
    }

    private static List<Integer> upTo(int last) {
        return IntStream.rangeClosed(1, last).boxed().toList();
    }
}
