package fogline.cluster.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class FiguresTest extends WithNode {
    @Test
    void branchesStateAndSamplesAreThoseOfEachStep() throws IOException {
        Path input = write("flow/in.jsonl", "");
        ok("/api/flows", packed("""
                name: sorting
                steps:
                  in: {read: {uri: in.jsonl, follow: true, fields: {n: long, note: string}}}
                  sorted: {route: {small: n < 10, none: n < 0, large: true}}
                  once: {from: sorted.large, dedupe: {by: [n]}}
                  out: {write: out.jsonl}
                  rest: {from: [sorted.small, sorted.none], write: rest.jsonl}
                """, Map.of()));
        assertThat(sample("sorting", "in").at("/rows")).isEmpty();
        sample("sorting", "out");
        Files.write(
                input,
                IntStream.range(0, 1000)
                        .mapToObj(n -> n == 1 ? "{\"n\":1,\"note\":\"<b>\"}" : "{\"n\":" + n + "}")
                        .toList(),
                StandardOpenOption.APPEND);

        JsonNode flow = await().until(
                        () -> flow("sorting"),
                        now -> now.at("/steps/2/state_bytes").asLong() > 1000
                                && now.at("/counts/written").asInt() == 1000);
        assertThat(flow.at("/steps/1/records_by_branch").toString()).isEqualTo("[10,0,990]");
        assertThat(flow.at("/steps/1/state_bytes").asLong()).isLessThan(200);
        assertThat(flow.at("/bottleneck").isNull()).isTrue();
        assertThat(sample("sorting", "in").at("/rows").toString()).startsWith("[[\"0\",null],[\"1\",\"<b>\"],");
        assertThat(sample("sorting", "out").at("/rows/0/0").asString()).isEqualTo("10");
        assertThat(api.call("GET", "/api/flows/sorting/steps/uot/sample").status())
                .isEqualTo(404);
        assertThat(api.call("GET", "/api/flows/sorting/graph")
                        .json()
                        .at("/edges")
                        .valueStream()
                        .map(edge -> edge.at("/branch").asInt()))
                .containsExactly(0, 2, 0, 0, 1);
        api.call("DELETE", "/api/flows/sorting");
    }

    @Test
    void aSlowStepIsTheBottleneck() throws IOException {
        write("flow/in.txt", "x\n".repeat(2000));
        ok("/api/flows", packed("""
                name: slow
                steps:
                  in: {read: {uri: in.txt, follow: true}}
                  wait: {exec: [sleep, "0.1"], workers: 1}
                  out: {write: out.jsonl}
                """, Map.of()));
        await().until(() -> flow("slow").at("/bottleneck").asString("").equals("wait"));
        assertThat(api.call("GET", "/api/history").json().at("/pools/0/step").asString())
                .isEqualTo("wait");
        api.call("DELETE", "/api/flows/slow");
    }

    @Test
    void aStepWhoseNameIsDotsCanBeAskedForByABrowser() {
        ok(
                "/api/flows",
                text("name: dots\nsteps: {'..': {read: {uri: 'simulate:', rate: 10}}, out: {write: out.jsonl}}"));

        await().until(() -> !sample("dots", "..,").at("/rows").isEmpty());
        api.call("DELETE", "/api/flows/dots");
    }

    @Test
    void aTrialCountsTheRejectsThatItDoesNotList() {
        JsonNode trial = ok(
                "/api/drafts/trial",
                Map.of("text", LIVE.formatted("tried"), "records", Map.of("in", "{\"n\":\"x\"}\n".repeat(250))));

        assertThat(trial.at("/rejects")).hasSize(100);
        assertThat(trial.at("/rejected").asInt()).isEqualTo(250);
    }

    private static JsonNode flow(String name) {
        return api.call("GET", "/api/flows/" + name).json();
    }

    private static JsonNode sample(String flow, String step) {
        DescribedApi.Answer answer = api.call("GET", "/api/flows/" + flow + "/steps/" + step + "/sample");
        assertThat(answer.status()).as(answer.text()).isEqualTo(200);
        return answer.json();
    }
}
