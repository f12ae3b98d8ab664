package fogline.cluster.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.databind.JsonNode;

class EditingTest extends WithNode {
    private static final String FLOW = """
            # Sorts readings.
            name: sorting
            steps:
              in:   {read: {uri: in.jsonl, fields: {temp: double}}}  # as they come

              # By heat.
              sorted:
                route: {hot: temp > 60, rest: true}  # the limit
              alarms: {from: sorted.hot, write: hot.jsonl}
              others:   {from: sorted.rest,   write: rest.jsonl}
            # The end.
            """;

    @Test
    void anAddedStepLeavesEveryLineAsItWas() {
        Map<String, Object> edit = put("", "copy", "write", List.of("in"), Map.of("uri", "all: #1.jsonl"));
        String added = "  copy:\n    from: in\n    write: 'all: #1.jsonl'\n# The end.";
        assertThat(edited(FLOW, edit)).isEqualTo(FLOW.replace("# The end.", added));
        assertThat(edited(FLOW.replace("\n", "\r\n"), edit))
                .isEqualTo(FLOW.replace("# The end.", added).replace("\n", "\r\n"));
    }

    @Test
    void readersFollowARenamedStepAndItsCommentsStay() {
        String text = renamed(FLOW, "sorted", "by.heat");
        assertThat(text)
                .startsWith(FLOW.substring(0, FLOW.indexOf("  sorted:")))
                .contains("# the limit")
                .endsWith("# The end.\n");
        assertThat(edges(text)).containsExactly("in>by.heat:0", "by.heat>alarms:0", "by.heat>others:1");
        assertThat(checked(text).at("/mistakes")).isEmpty();
    }

    @Test
    void testsFollowARenamedStep() {
        String tests = """
                tests:
                  - name: sorted 😀  # in
                    given: {%s: [{temp: 70, in: sorted}]}
                    expect:
                      %s: [{temp: 70}]
                      %s: []
                      alarms: [{sorted: in}]
                """;
        String before = tests.formatted("in", "sorted.hot", "\"sorted.rest\"");
        assertThat(renamed(FLOW + before, "sorted", "heat")).endsWith(tests.formatted("in", "heat.hot", "heat.rest"));
        assertThat(renamed(before + FLOW, "in", "a, b")).startsWith(before.replace("{in:", "{'a, b':"));
    }

    @Test
    void testsLoseARemovedStep() {
        String tests = """
                tests:
                  - name: both  # why
                    given: {in: [{temp: 70}]}
                    expect: {sorted.hot: [{temp: 70}], alarms: [{temp: 70}]}
                  - {name: one, given: {in: []}, expect: {sorted.rest: []}}
                """;
        String rest = """
                # why
                tests:
                  - name: both
                    given: {in: [{temp: 70}]}
                    expect: {alarms: [{temp: 70}]}
                """;
        String steps = removed(FLOW, "sorted");
        assertThat(removed(FLOW + tests, "sorted")).isEqualTo(steps + rest);
        assertThat(removed(tests + FLOW, "sorted")).isEqualTo(rest + steps);
        assertThat(removed(FLOW + tests, "others")).endsWith(tests);
        assertThat(removed(steps + rest, "alarms")).endsWith("# The end.\n# why\n");
    }

    @Test
    void aStepIsRewired() {
        assertThat(edges(edited(
                        FLOW,
                        put("others", "others", "write", List.of("in", "sorted.hot"), Map.of("uri", "rest.jsonl")))))
                .containsExactly("in>sorted:0", "sorted>alarms:0", "in>others:0", "sorted>others:0");
    }

    @Test
    void theReadersOfARemovedStepTakeItsInput() {
        assertThat(edges(removed(FLOW, "sorted"))).containsExactly("in>alarms:0", "in>others:0");
    }

    @Test
    void theReaderOfARemovedSourceDoesNotSlipToAnother() {
        String text = removed("steps:\n  a: {read: a.txt}\n  b: {read: b.txt}\n  out: {write: out.txt}\n", "b");
        assertThat(checked(text).at("/mistakes").toString()).contains("there is no step \\\"b\\\"");
    }

    @Test
    void oddValuesOutlastARename() {
        String text = """
                steps:
                  in:
                    read: {uri: in.csv, separator: " ", mistyped: 1, fields: {n: long}}
                  run:
                    exec:
                      command:
                        - sh
                        - -c
                        - |
                          # Not a comment of the flow.
                          echo "$${HOME}" ${WORD:-x}
                  out: {write: "null"}
                """;
        assertPutBackTheSame(text);
        assertThat(renamed(text, "run", "go")).containsOnlyOnce("Not a comment");
    }

    @Test
    void everyStepOfEveryExampleIsPutBackTheSame() throws IOException {
        int flows = 0;
        try (Stream<Path> files = Files.walk(Path.of("../examples"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".yaml")).toList()) {
                if (Files.readString(file).contains("\nsteps:")) {
                    assertPutBackTheSame(Files.readString(file));
                    flows++;
                }
            }
        }
        assertThat(flows).isGreaterThan(10);
    }

    @Test
    void anEditThatCannotBeMadeIsRefusedWithItsCause() {
        Map.of(
                        "no other has", put("in", "sorted", "read", List.of(), Map.of()),
                        "no step", put("gone", "gone", "read", List.of(), Map.of()),
                        "no verb", put("", "more", "raed", List.of(), Map.of()),
                        "in fields", put("", "more", "read", List.of(), Map.of("fields", "{a: [")),
                        "edit.action", Map.of("action", "move", "step", "in"))
                .forEach((cause, edit) -> {
                    DescribedApi.Answer answer =
                            api.call("POST", "/api/drafts/edit", Map.of("text", FLOW, "edit", edit));
                    assertThat(answer.text()).contains(cause);
                    assertThat(answer.status()).isEqualTo(400);
                });
    }

    @Test
    void aDraftWithMistakesIsDrawnAsFarAsItCanBe() {
        JsonNode draft = checked(FLOW.replace("temp > 60", "tmep > 60"));
        assertThat(draft.at("/mistakes/0/place/line").asInt()).isEqualTo(8);
        assertThat(draft.at("/graph/steps")).hasSize(4);
        for (String text : List.of(
                "",
                "steps: [",
                "- a",
                "steps:",
                "steps: {a: 1, b: {from: b}, c: {filter: }}",
                "steps: {a: {read: }, a: {route: x}}")) {
            assertThat(checked(text).at("/mistakes")).as(text).isNotEmpty();
        }
        assertThat(api.call("GET", "/api/verbs").text()).contains("\"name\":\"window\"");
    }

    private static void assertPutBackTheSame(String text) {
        JsonNode draft = checked(text);
        assertThat(draft.at("/forms")).isNotEmpty();
        String again = text;
        for (String step : draft.at("/forms").propertyNames()) {
            again = renamed(again, draft, step, step);
        }
        assertThat(tree(again)).isEqualTo(tree(text));
        assertThat(edges(again)).isEqualTo(edges(text));
        assertThat(text.lines().map(String::strip).filter(line -> line.startsWith("#")))
                .allMatch(again::contains);
    }

    /** What another reader makes of it, but for the two ways to write an input, or a verb's first option. */
    private static Object tree(String text) {
        return simplified(new Load(LoadSettings.builder().build()).loadFromString(text));
    }

    private static Object simplified(Object tree) {
        if (!(tree instanceof Map<?, ?> map)) {
            return tree;
        }
        Map<Object, Object> rest = new HashMap<>();
        map.forEach((key, value) -> rest.put(key, simplified(value)));
        rest.remove("from");
        return rest.size() == 1 && (rest.containsKey("uri") || rest.containsKey("command"))
                ? rest.values().iterator().next()
                : rest;
    }

    private static String renamed(String text, String step, String name) {
        return renamed(text, checked(text), step, name);
    }

    private static String renamed(String text, JsonNode draft, String step, String name) {
        JsonNode form = draft.at("/forms").get(step);
        String verb = draft.at("/graph/steps")
                .valueStream()
                .filter(each -> each.at("/name").asString().equals(step))
                .findFirst()
                .orElseThrow()
                .at("/verb")
                .asString();
        return edited(text, put(step, name, verb, form.at("/from"), form.at("/values")));
    }

    private static String removed(String text, String step) {
        return edited(text, Map.of("action", "remove", "step", step));
    }

    private static Map<String, Object> put(String step, String name, String verb, Object from, Object values) {
        return Map.of("action", "put", "step", step, "name", name, "verb", verb, "from", from, "values", values);
    }

    private static String edited(String text, Map<String, Object> edit) {
        return ok("/api/drafts/edit", Map.of("text", text, "edit", edit))
                .at("/text")
                .asString();
    }

    private static JsonNode checked(String text) {
        return ok("/api/drafts/check", Map.of("text", text));
    }

    private static List<String> edges(String text) {
        return checked(text)
                .at("/graph/edges")
                .valueStream()
                .map(edge -> edge.at("/from").asString() + ">" + edge.at("/to").asString() + ":" + edge.at("/branch"))
                .toList();
    }
}
