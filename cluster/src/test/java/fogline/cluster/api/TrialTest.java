package fogline.cluster.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class TrialTest extends WithNode {
    private static final String FLOW = """
            steps:
              in: {read: {uri: "%s/in.jsonl", fields: {id: long, temp: double}}}
              sorted: {route: {hot: temp > 60, rest: true}}
              out: {from: sorted.hot, write: "%<s/out.jsonl"}
            rejects: "%<s/rejects.jsonl"
            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"id\": 9007199254740993, \"temp\": 61.5}\n{\"id\": 2}\n{\"id\": \"x\"}\n",
                "\uFEFF{\"id\": 9007199254740993, \"temp\": 61.5}\r\n{\"id\": 2}\r\n{\"id\": \"x\"}",
                "[{\"id\": 9007199254740993, \"temp\": 61.5},\n {\"id\": 2},\n {\"id\": \"x\"}]",
                "temp,id\n61.5,9007199254740993\n,2\n1,x"
            })
    void pastedRecordsTakeThePlaceOfTheFlowsFiles(String records) throws IOException {
        Path input = write("in.jsonl", "{\"id\": 7, \"temp\": 99}\n");
        JsonNode trial = tried(FLOW.formatted(user), "in", records);
        assertThat(rows(trial, "out")).isEqualTo("[[\"9007199254740993\",\"61.5\"]]");
        assertThat(rows(trial, "sorted.rest")).isEqualTo("[[\"2\",null]]");
        assertThat(trial.at("/rejects")).hasSize(1);
        assertThat(trial.at("/rejects/0/reason").asString()).contains("id");
        assertThat(user.toFile().list()).containsExactly(String.valueOf(input.getFileName()));
    }

    @Test
    void recordsForNoSourceAreRefused() {
        assertThat(api.call(
                                "POST",
                                "/api/drafts/trial",
                                Map.of("text", FLOW.formatted(user), "records", Map.of("inn", "{}")))
                        .text())
                .contains("no source", "Did you mean");
    }

    @Test
    void aScheduleFiresAtThePastedTimes() {
        JsonNode trial = tried("""
                steps:
                  nightly: {schedule: {cron: "30 2 * * *", zone: UTC}}
                  dated: {select: {day: "strftime(scheduled_at, '%Y-%m-%d')"}}
                  report: {write: {uri: "reports/{day}.csv", per_run: true}}
                """, "nightly", "scheduled_at\n2027-03-02T02:30:00Z\n");
        assertThat(rows(trial, "report")).isEqualTo("[[\"2027-03-02\"]]");
    }

    @Test
    void windowsCloseAtTheEndAndProgramsRun() {
        JsonNode trial = tried("""
                steps:
                  in: {read: {uri: "kafka://127.0.0.1:1/readings", fields: {ts: timestamp, n: long}, time: ts}}
                  sums: {window: {size: 1m, compute: {total: sum(n)}}}
                  say: {exec: [echo, "got {total}"]}
                  out: {write: out.jsonl}
                """, "in", "ts,n\n2027-01-01T00:00:01Z,1\n2027-01-01T00:00:02Z,2\n");
        assertThat(rows(trial, "out")).contains("got 3");
    }

    @Test
    void aLiveSourceWithoutATimeFieldHasTheTimeOfArrival() {
        JsonNode trial = tried("""
                steps:
                  in: {read: {uri: in.jsonl, follow: true, fields: {n: long}}}
                  sums: {window: {gap: 1h, compute: {total: sum(n)}}}
                  shown: {select: [total]}
                  out: {write: out.jsonl}
                """, "in", "n\n1\n2\n");
        assertThat(rows(trial, "out")).isEqualTo("[[\"3\"]]");
    }

    @Test
    void recordsThatCannotBeReadAreRefusedByThatName() {
        assertThat(api.call(
                                "POST",
                                "/api/drafts/trial",
                                Map.of("text", FLOW.formatted(user), "records", Map.of("in", "a,b\n1,2\n")))
                        .text())
                .contains("the records:1: the header has no column")
                .doesNotContain("fogline-draft");
    }

    @Test
    void aTrialThatGivesTooMuchIsStopped() {
        String flow = "steps:\n  in: {read: {uri: in.csv, fields: {n: long}}}\n"
                + IntStream.range(0, 60)
                        .mapToObj(i -> "  f" + i + ": {filter: n > 0}\n")
                        .collect(Collectors.joining())
                + "  out: {write: out.csv}\n";
        DescribedApi.Answer answer = api.call(
                "POST",
                "/api/drafts/trial",
                Map.of("text", flow, "records", Map.of("in", "n\n" + "1\n".repeat(300_000))));
        assertThat(answer.text()).contains("the trial was stopped");
    }

    @Test
    void aSchemeIsViewedRunSavedAndUsedInAFlow() throws IOException {
        String text = Files.readString(Path.of("../examples/schemes/hysteresis.saa"));
        JsonNode view = ok("/api/scheme-drafts/view", Map.of("text", text));
        assertThat(view.at("/java/code").asString()).contains("class Hysteresis");
        assertThat(view.at("/inputs").toString()).isEqualTo("[{\"name\":\"temp\",\"type\":\"double\"}]");
        String records = "device,temp\na,81\nb,75\na,75\n";
        assertThat(ok("/api/scheme-drafts/run", Map.of("text", text, "by", List.of("device"), "records", records))
                        .at("/trial/outputs/0/records/rows")
                        .toString())
                .matches("\\[\\[\"a\",\"81(.0)?\",\"true\"]]");

        api.call("PUT", "/api/schemes/hysteresis", Map.of("text", text));
        assertThat(api.call("GET", "/api/schemes").json().at("/0/name").asString())
                .isEqualTo("hysteresis");
        assertThat(rows(
                        tried(Files.readString(Path.of("../examples/schemes/hysteresis.yaml")), "readings", records),
                        "alarms"))
                .contains("true");
        assertThat(api.call("PUT", "/api/schemes/..%2Foutside", Map.of("text", text))
                        .status())
                .isEqualTo(400);
        assertThat(api.call("DELETE", "/api/schemes/hysteresis")
                        .json()
                        .at("/text")
                        .asString())
                .isEqualTo(text);
        assertThat(api.call("GET", "/api/schemes/hysteresis").status()).isEqualTo(404);
    }

    @Test
    void aSchemeGrowsFromNothing() {
        String path = ok("/api/scheme-drafts/view", Map.of("text", ""))
                .at("/tree/declarations/openings/0")
                .asString();
        String text = ok("/api/scheme-drafts/edit", Map.of("text", "", "path", path, "action", "insert"))
                .at("/text")
                .asString();
        assertThat(ok("/api/scheme-drafts/offer", Map.of("text", text, "path", path))
                        .toString())
                .contains("Stream step");
        assertThat(ok(
                                "/api/scheme-drafts/edit",
                                Map.of("text", text, "path", path, "action", "choose", "value", "Stream step"))
                        .toString())
                .contains("Stream step (");
        assertThat(api.call("POST", "/api/scheme-drafts/offer", Map.of("text", text, "path", "nowhere"))
                        .status())
                .isEqualTo(422);
    }

    private static JsonNode tried(String flow, String source, String records) {
        return ok("/api/drafts/trial", Map.of("text", flow, "records", Map.of(source, records)));
    }

    private static String rows(JsonNode trial, String step) {
        return trial.at("/outputs")
                .valueStream()
                .filter(output -> output.at("/step").asString().equals(step))
                .findFirst()
                .orElseThrow()
                .at("/records/rows")
                .toString();
    }
}
