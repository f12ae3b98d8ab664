package fogline.cluster.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PlansTest extends WithNode {
    private static final String PLAN = """
            {"name": "p",
             "sites": [
               {"name": "edge", "flows": ["a"], "limits": {"cores": 2, "bandwidth": 500}, "load": {"cores": 0.5, "bandwidth": 100}},
               {"name": "cloud", "flows": ["b"], "limits": {"bandwidth": 9000}, "load": {"bandwidth": 100}}],
             "links": [{"stream": "in", "broker": "cloud",
               "writer": {"flow": "a", "step": "in to cloud", "bytes_per_second": 100},
               "reader": {"flow": "b", "step": "in", "bytes_per_second": 150}}]}
            """;

    @Test
    void aPlanStaysThroughARestartAndGoesWithItsLastMicroFlow() {
        deploy("a");
        assertThat(api.call("PUT", "/api/flows/a/plan", PLAN).status()).isEqualTo(200);
        JsonNode plan = await().until(
                        () -> plans().at("/0"),
                        seen -> seen.at("/sites/0/cores/measured").isNumber());
        assertThat(plan.at("/sites/0/cores/predicted").asDouble()).isEqualTo(0.5);
        assertThat(plan.at("/sites/0/memory/measured").asDouble()).isGreaterThan(16 << 20);
        assertThat(plan.at("/sites/1/cores/unmeasured").asString()).isEqualTo("b is not deployed here");
        assertThat(plan.at("/links/0/written/limit").asDouble()).isEqualTo(500);
        assertThat(plan.at("/links/0/read/limit").isNull()).isTrue();

        api.call("POST", "/api/flows/a/stop");
        assertThat(plans().at("/0/sites/0/bandwidth/unmeasured").asString()).isEqualTo("a is not running");
        api.call("POST", "/api/flows/a/start");
        deploy("b");
        assertThat(plans().at("/0/sites/0/cores/unmeasured").asString()).isEqualTo("other flows share its nodes");

        api.call("PUT", "/api/flows/b/plan", PLAN.replace("0.5", "0.75"));
        assertThat(plans()).hasSize(1);
        assertThat(plans().at("/0/sites/0/cores/predicted").asDouble()).isEqualTo(0.75);
        api.call("DELETE", "/api/flows/a");
        assertThat(plans().at("/0/sites/0/flows/0/here").asBoolean()).isFalse();
        api.call("DELETE", "/api/flows/b");
        assertThat(plans()).isEmpty();
    }

    @Test
    void plansOfOneNameWithOtherMicroFlowsAreBothShown() {
        deploy("a");
        deploy("c");
        api.call("PUT", "/api/flows/a/plan", PLAN);
        api.call("PUT", "/api/flows/c/plan", PLAN.replace("\"a\"", "\"c\"").replace("\"b\"", "\"d\""));

        assertThat(plans())
                .extracting(plan -> plan.at("/sites/0/flows/0/name").asString())
                .containsExactlyInAnyOrder("a", "c");
        api.call("DELETE", "/api/flows/a");
        api.call("DELETE", "/api/flows/c");
    }

    @Test
    void aPlanWhosePartsDoNotFitIsRefused() {
        assertThat(api.call("PUT", "/api/flows/a/plan", PLAN).status()).isEqualTo(404);
        deploy("a");
        Map.of(
                        PLAN.replace("[\"a\"]", "[]"), "no micro-flow",
                        PLAN.replace("\"broker\": \"cloud", "\"broker\": \"clod"), "Did you mean",
                        PLAN.replace("150", "-1"), "negative",
                        PLAN.replace("\"p\"", "\"" + "p".repeat(300_000) + "\""), "256 KiB")
                .forEach((plan, cause) -> assertThat(
                                api.call("PUT", "/api/flows/a/plan", plan).text())
                        .contains(cause));
        assertThat(plans()).isEmpty();
        api.call("DELETE", "/api/flows/a");
    }

    private static void deploy(String name) {
        api.call(
                "POST",
                "/api/flows",
                text("{name: " + name
                        + ", steps: {in: {read: {uri: 'trigger:', fields: {n: long}}}, out: {write: out.jsonl}}}"));
    }

    private static JsonNode plans() {
        return api.call("GET", "/api/plans").json();
    }
}
