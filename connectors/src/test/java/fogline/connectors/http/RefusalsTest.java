package fogline.connectors.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.connectors.RunningFlow;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RefusalsTest {
    private static final String TOKEN = "sesame-open-up";

    private final Numbers numbers;

    RefusalsTest(@TempDir Path folder) {
        numbers = new Numbers(folder);
    }

    @Test
    void tokenThatIsRefusedThreeTimesEndsTheRunAndIsNeverShown() throws Exception {
        for (String scheme : List.of("http", "ws")) {
            try (ScriptedServer server = ScriptedServer.start(call -> call.answer(401, call.header("Authorization")));
                    RunningFlow flow = numbers.read(server.uri().replace("http", scheme) + ", token: " + TOKEN)) {
                assertThatThrownBy(flow::finish)
                        .hasMessageContaining("answered 401")
                        .hasMessageNotContaining(TOKEN);
                assertThat(server.calls())
                        .hasSize(3)
                        .allMatch(call -> call.header("Authorization").equals("Bearer " + TOKEN));
                assertThat(flow.notices().toString()).contains("not for long").doesNotContain(TOKEN);
            }
        }
    }

    @Test
    void tokenDoesNotFollowARedirectToAnotherServerAndTheMessageSaysSo() throws Exception {
        try (ScriptedServer other = ScriptedServer.start(call -> call.answer(401, ""));
                ScriptedServer server = ScriptedServer.start(
                        call -> call.with("Location", other.uri()).answer(301, ""));
                RunningFlow flow = numbers.read(server.uri() + ", refusals: 1, token: " + TOKEN)) {
            assertThatThrownBy(flow::finish).hasMessageContaining("it redirects to " + other.uri());
            assertThat(other.calls())
                    .singleElement()
                    .matches(call -> call.header("Authorization").isEmpty());
        }
    }

    @Test
    void withoutATokenARefusalIsAnOutage() throws Exception {
        try (ScriptedServer server =
                        ScriptedServer.start(call -> call.answer(call.number() < 3 ? 403 : 200, "{\"v\":1}"));
                RunningFlow flow = numbers.read(server.uri())) {
            numbers.expect(flow, 1);
        }
    }

    @Test
    void rateLimitIsWaitedOutUntilItsReset() throws Exception {
        try (ScriptedServer server = ScriptedServer.start(
                        call -> call.with("RateLimit-Reset", "1").answer(call.number() == 0 ? 429 : 200, "{\"v\":1}"));
                RunningFlow flow = numbers.read(server.uri())) {
            numbers.expect(flow, 1);
            assertThat(server.calls().get(1).nanos() - server.calls().get(0).nanos())
                    .isBetween(1_000_000_000L, 59_000_000_000L);
        }
    }
}
