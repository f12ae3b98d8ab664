package fogline.cluster.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fogline.cluster.parcel.Order;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class DeployedDraftTest extends WithNode {
    @Test
    void aDraftKeepsTheFilesVariablesPasswordsAndStateOfItsBase() throws IOException {
        Path input = write("live/in.jsonl", "{\"id\":1}\n{\"id\":1}\n{\"id\":1}\n");
        Path names = write("flow/names.csv", "id,name\n1,one\n");
        Path output = user.resolve("out.jsonl");
        String flow = """
                name: kept
                steps:
                  in: {read: {uri: "%s", follow: true, fields: {id: long}}}
                  pairs: {window: {by: [id], count: 2, compute: {total: sum(id)}}}
                  named: {lookup: {uri: names.csv, fields: {id: long, name: string}, by: [id]}}
                  measured:
                    exec:
                      command: [sh, -c, 'printf %%s "$DB_PASS" | wc -c']
                      env:
                        DB_PASS: open,sesame&co
                  out: {write: "${OUT}"}
                """.formatted(input);
        Order order = packed(flow, Map.of("OUT", output.toString()));
        Files.delete(names);
        ok("/api/flows", order);
        await().untilAsserted(() -> assertThat(output).content().hasLineCount(1));

        String text =
                api.call("GET", "/api/flows/kept/draft").json().at("/text").asString();
        assertThat(text).isEqualTo(flow.replace("open,sesame&co", "hidden-password-1"));
        assertThat(ok("/api/drafts/deploy", Map.of("text", text, "base", "kept"))
                        .at("/verdict/unchanged")
                        .asBoolean())
                .isTrue();
        DescribedApi.Answer faulty = api.call(
                "POST", "/api/drafts/deploy", Map.of("text", text.replace("sum(id)", "sum(di)"), "base", "kept"));
        assertThat(faulty.json().at("/mistakes/0/place/line").asInt())
                .as(faulty.text())
                .isEqualTo(4);

        ok(
                "/api/drafts/deploy",
                Map.of("text", text + "  copy: {from: measured, write: copy.jsonl}\n", "base", "kept"));
        Files.writeString(input, "{\"id\":1}\n", StandardOpenOption.APPEND);
        await().untilAsserted(() -> assertThat(Files.readAllLines(output))
                .hasSize(2)
                .allMatch(line -> line.contains("\"total\":2") && line.contains("\"one\"") && line.contains("\"14")));
        api.call("DELETE", "/api/flows/kept");
    }

    @Test
    void aSavedSchemeReplacesAFlowsOwnFileOnlyOnRequest() throws IOException {
        String scheme = "Stream step (S) <Fields> Input field (long, n) <Body> Set field (n, n * %d); Emit";
        write("flow/times.saa", scheme.formatted(2));
        String flow = """
                name: own
                steps:
                  in: {read: {uri: "simulate:", rate: 1, fields: {temp: double}}}
                  counted: {set: {n: 7}}
                  times: {scheme: times.saa}
                  out: {write: out.jsonl}
                """;
        ok("/api/flows", packed(flow, Map.of()));
        Map<String, Object> draft =
                new HashMap<>(Map.of("text", flow, "base", "own", "records", Map.of("in", "temp\n1\n")));
        api.call("PUT", "/api/schemes/times", Map.of("text", scheme.formatted(2)));
        assertThat(ok("/api/drafts/check", draft).at("/differing")).isEmpty();

        api.call("PUT", "/api/schemes/times", Map.of("text", scheme.formatted(3)));
        assertThat(ok("/api/drafts/check", draft).at("/differing")).hasToString("[\"times.saa\"]");
        String result = "/outputs/2/records/rows/0/1";
        assertThat(ok("/api/drafts/trial", draft).at(result).asString()).isEqualTo("14");
        draft.put("take_saved", true);
        assertThat(ok("/api/drafts/trial", draft).at(result).asString()).isEqualTo("21");
        api.call("DELETE", "/api/flows/own");
    }

    @Test
    void theFlowProposedForASchemeRunsAsItIs() {
        api.call("PUT", "/api/schemes/starter", Map.of("text", """
                Stream step (S)
                <Fields> Input field (double, humidity); Input field (String, temp); Input field (int, n);
                  Input field (boolean, open); Input field (float, level); Output field (int, answer, 42)
                <Body> Emit
                """));
        String text =
                api.call("GET", "/api/schemes/starter/flow").json().at("/text").asString();
        ok("/api/drafts/deploy", Map.of("text", text));
        Path output = Path.of(
                api.call("GET", "/api/flows/starter").json().at("/folder").asString(), "results.jsonl");
        await().untilAsserted(() -> assertThat(output).content().contains("\"answer\":42"));
        api.call("DELETE", "/api/flows/starter");
    }

    @Test
    void aDraftIsRefusedOnceItsBaseHasChangedButNotAfterARestart() {
        String flow = "name: raced\nsteps:\n  in: {read: {uri: 'simulate:', rate: 1}}\n  out: {write: first.jsonl}\n";
        ok("/api/flows", text(flow));
        String revision =
                api.call("GET", "/api/flows/raced/draft").json().at("/revision").asString();
        Map<String, String> draft = Map.of("text", flow + "# edited\n", "base", "raced", "revision", revision);
        api.call("POST", "/api/flows/raced/stop");
        api.call("POST", "/api/flows/raced/start");
        ok("/api/drafts/check", draft);

        ok("/api/flows", text(flow + "# newer\n"));

        for (String use : List.of("check", "trial", "deploy")) {
            DescribedApi.Answer answer = api.call("POST", "/api/drafts/" + use, draft);
            assertThat(answer.status()).as(use).isEqualTo(409);
            assertThat(answer.text()).contains("deployed anew");
        }
        assertThat(api.call("GET", "/api/flows/raced/source").text()).contains("# newer");
        api.call("DELETE", "/api/flows/raced");
    }

    @Test
    void ofTwoEditsThatAreDeployedAtOnceOneIsRefused() {
        String flow = "name: twice\nsteps:\n  in: {read: {uri: 'simulate:', rate: 1}}\n  out: {write: twice.jsonl}\n";
        ok("/api/flows", text(flow));
        String revision =
                api.call("GET", "/api/flows/twice/draft").json().at("/revision").asString();

        List<CompletableFuture<Integer>> statuses = Stream.of("# one\n", "# other\n")
                .map(edit -> Map.of("text", flow + edit, "base", "twice", "revision", revision))
                .map(draft -> CompletableFuture.supplyAsync(
                        () -> api.call("POST", "/api/drafts/deploy", draft).status(), call -> new Thread(call).start()))
                .toList();

        assertThat(statuses).map(CompletableFuture::join).containsExactlyInAnyOrder(200, 409);
        api.call("DELETE", "/api/flows/twice");
    }

    @Test
    void noAnswerHoldsAPassword() throws IOException {
        int port;
        try (ServerSocket mine = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = mine.getLocalPort();
        }
        String flow = """
                # Ünïcode 😀, and an old password: sesame0
                name: secretive
                steps:
                  in: {read: {uri: "mqtt://me:sesame1@127.0.0.1:%d/${API_TOKEN}", fields: {token: string}}}
                  token:
                    filter: token <> ''
                  first:
                    write:
                      uri: "http://127.0.0.1:%<d/a?token=sesame2"
                      headers: {X-Auth: sesame3, Cookie: "a=1, b=sesame4"}
                  second:
                    from: token
                    write:
                      uri: http://127.0.0.1:%<d/b?key=${SECRET:-sesame5}
                      user: me
                      password: >-
                        sesame6
                  third:
                    from: token
                    write:
                      uri: http://127.0.0.1:%<d/c
                      user: me
                      password: a,b&sesame7
                """.formatted(port);
        StringBuilder answers = new StringBuilder(ok(
                        "/api/flows", Map.of("flow", Map.of("text", flow, "set", Map.of("API_TOKEN", "sesame8"))))
                .toString());
        await().until(() -> api.call("GET", "/api/flows/secretive")
                .json()
                .at("/steps/0/trouble/text")
                .isString());
        for (String part : List.of("", "/draft", "/graph", "/source")) {
            answers.append(api.call("GET", "/api/flows/secretive" + part).text());
        }
        String text =
                api.call("GET", "/api/flows/secretive/draft").json().at("/text").asString();
        JsonNode checked = ok("/api/drafts/check", Map.of("text", text, "base", "secretive"));
        assertThat(checked.at("/mistakes")).isEmpty();
        assertThat(checked.at("/forms")).hasSize(5);
        answers.append(checked);
        for (int number = 1; number <= 8; number++) {
            for (String change : List.of("filter: hidden-password-" + number, "set: {shown: \"'${API_TOKEN}'\"}")) {
                Map<String, Object> moved = Map.of(
                        "text",
                        text.replace("filter: token <> ''", change),
                        "base",
                        "secretive",
                        "records",
                        Map.of("in", "token\nx\n"));
                answers.append(ok("/api/drafts/check", moved))
                        .append(api.call("POST", "/api/drafts/trial", moved).text());
            }
        }
        assertThat(Pattern.compile(".{0,60}sesame.").matcher(answers).results().map(MatchResult::group))
                .isEmpty();

        assertThat(api.call("POST", "/api/flows/secretive/stop")
                        .json()
                        .at("/steps/0/trouble")
                        .isNull())
                .isTrue();
        api.call("DELETE", "/api/flows/secretive");
    }

    @ParameterizedTest
    @CsvSource({"cross-site, 403", "same-site, 403", "same-origin, 200", "none, 200"})
    void aCallFromThePageOfAnotherSiteIsRefusedEvenWithTheToken(String maker, int status) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create(node.url() + "/api/flows"))
                .headers("Authorization", "Bearer " + DescribedApi.TOKEN, "Sec-Fetch-Site", maker)
                .build();
        HttpResponse<String> answer = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
        assertThat(answer.statusCode()).isEqualTo(status);
        assertThat(answer.headers().firstValue("Access-Control-Allow-Origin")).isEmpty();
    }
}
