package fogline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.cli.FoglineProcess.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class PlanCommandTest {
    private static final String SITES = """
            sites:
              a: {bandwidth: 1Mbit, variables: {IN: a.csv}}
              b: {bandwidth: 1Mbit, variables: {IN: b.csv}}
              cloud: {broker: "kafka://127.0.0.1:9"}
            rates: {in: 1000/s}
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writeTheFlow() throws IOException {
        Files.writeString(folder.resolve("flow.yaml"), """
                steps:
                  in: {at: [a, b], read: {uri: "${IN}", fields: {n: long}}}
                  big: {filter: n > 1}
                  out: {write: "-"}
                """);
        Files.writeString(folder.resolve("sites.yaml"), SITES);
        Files.writeString(folder.resolve("few.csv"), "n\n1\n1\n1\n2\n");
        Files.writeString(folder.resolve("many.csv"), "n\n1\n2\n2\n2\n");
    }

    @Test
    void eachSiteMayHaveItsOwnSample() throws IOException {
        Outcome plan = plan("--json", "--sample", "few.csv", "--sample", "in.b=many.csv");

        JsonNode report = JsonMapper.shared().readTree(plan.out());
        assertThat(report.findValuesAsString("records_per_second"))
                .as(plan.err())
                .containsExactly("250.0", "750.0");
        assertThat(report.at("/all_at_hub/uplink_bytes_per_second").asLong())
                .isGreaterThan(report.get("uplink_bytes_per_second").asLong());
        assertThat(folder.resolve("out").toFile().list()).contains("a.yaml", "b.yaml", "cloud.yaml", "plan.svg");
        assertThat(folder.resolve("out/plan.yaml")).content().contains("plan: 1", "file: a.yaml");
    }

    @Test
    void aPlanThatDoesNotFitWritesNothingButTheBaselineMay() throws IOException {
        Files.writeString(folder.resolve("sites.yaml"), SITES.replace("1Mbit", "1kbit"));

        Outcome refused = plan();
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("no plan fits", "big.a (a -> cloud)");
        assertThat(folder.resolve("out")).doesNotExist();

        assertThat(plan("--all-at", "cloud").out()).contains("too much");
        assertThat(folder.resolve("out/cloud.yaml")).content().contains("filter: n > 1");
    }

    @Test
    void deployIsSuggestedOnceEverySiteInUseHasAnAddress() throws IOException {
        String edges = SITES.replace("{bandwidth", "{address: 127.0.0.1, bandwidth");
        Files.writeString(folder.resolve("sites.yaml"), edges);
        assertThat(plan().out()).contains("fogline run").doesNotContain("deploy");

        Files.writeString(folder.resolve("sites.yaml"), edges.replace("{broker", "{address: 127.0.0.1, broker"));
        assertThat(plan().out()).contains("fogline run", "fogline deploy out");
    }

    @Test
    void aMistakeIsShownBesideTheLineOfItsOwnFile() throws IOException {
        Files.writeString(folder.resolve("sites.yaml"), SITES.replace("{in:", "{inn:"));

        Outcome plan = plan();

        assertThat(plan.status()).isEqualTo(2);
        assertThat(plan.err())
                .contains(
                        "sites.yaml:5:9: the flow has no source \"inn\". Did you mean \"in\"?", "rates: {inn: 1000/s}");
    }

    @Test
    void namelessFlowsOfTwoFoldersShareNoNameAndNoTopic() throws IOException {
        Files.copy(
                folder.resolve("flow.yaml"),
                Files.createDirectory(folder.resolve("other")).resolve("flow.yaml"));
        plan();
        FoglineProcess.run(folder, "plan", "other/flow.yaml", "--sites", "sites.yaml", "--out", "other/out");

        assertThat(namesAndTopics("out/cloud.yaml"))
                .hasSize(3)
                .doesNotContainAnyElementsOf(namesAndTopics("other/out/cloud.yaml"));
    }

    private List<String> namesAndTopics(String file) throws IOException {
        return Pattern.compile("(?m)^name: .*|kafka://\\S*")
                .matcher(Files.readString(folder.resolve(file)))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private Outcome plan(String... more) throws IOException {
        return FoglineProcess.run(
                folder,
                Stream.concat(Stream.of("plan", "flow.yaml", "--sites", "sites.yaml", "--out", "out"), Stream.of(more))
                        .toArray(String[]::new));
    }
}
