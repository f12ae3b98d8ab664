package fogline.planner.expand;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.option.Declaration;
import fogline.api.option.Mistakes;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Shapes;
import fogline.api.step.Plan;
import fogline.api.step.StepContext;
import fogline.api.step.StepType;
import fogline.engine.flow.FlowFile;
import fogline.engine.yaml.Variables;
import fogline.engine.yaml.YamlDocument;
import fogline.planner.files.FileUse;
import fogline.planner.plan.Planned;
import fogline.planner.plan.Planner;
import fogline.planner.sites.SitesFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Verbs that the planner has never heard of, and that declare no traits. They are planned, and never run. */
class UnknownVerbsTest {
    private static final String SOURCE = """
            steps:
              in:
                at: [a, b]
                read: {uri: in.csv, fields: {site: {type: string, from: $site}, temp: double, ts: timestamp}, time: ts%s}
            """;
    private static final String SITES = """
            sites: {a: {cores: 2}, b: {cores: 2}, cloud: {cores: 16, broker: "kafka://k:9092"}}
            """;

    @TempDir
    Path folder;

    @Test
    void theFilesThatOptionsDeclareAreFound() {
        String flow = "steps: {x: {tag: {tables: [one.csv, two.csv], note: three.csv}}}";

        assertThat(FileUse.in(YamlDocument.read(folder.resolve("flow.yaml"), flow, Variables.NONE, new Mistakes())
                        .root()))
                .extracting(use -> use.kind() + " " + use.path().text())
                .containsExactly("NEEDED one.csv", "NEEDED two.csv");
    }

    @Test
    void everyValueTravelsToAStepThatCombinesInputs() throws IOException {
        Planned planned = best(SOURCE.formatted("").replace("[a, b]", "a") + "  x: {pair: {}, at: cloud}\n");

        assertThat(planned.files(folder).get("a.yaml")).contains("fields: [site, temp, ts]");
    }

    @Test
    void aStepWithStateGetsTheTimeOfAllSitesIfRecordsMayBeLate() throws IOException {
        String step = "  x: {remember: {}, at: cloud}\n";

        assertThat(best(SOURCE.formatted("") + step).files(folder).get("cloud.yaml"))
                .contains("x.a:", "x.b:");
        assertThat(best(SOURCE.formatted(", lateness: 1s") + step).files(folder).get("cloud.yaml"))
                .contains(" x:")
                .doesNotContain("x.a:");
    }

    @Test
    void aFieldIsNeverNamedAfterAnInstance() {
        assertThatThrownBy(() -> best(SOURCE.formatted("") + "  x: {tag: {}}\n"))
                .hasMessageContainingAll("names a field after itself", "\"x.a_tag\"");
    }

    private Planned best(String flow) throws IOException {
        return Planner.of(
                        new FlowFile(folder.resolve("flow.yaml"), flow + "  out: {write: '-'}\n"),
                        SitesFile.read(folder.resolve("sites.yaml"), SITES, Map.of()),
                        Map.of(),
                        names -> Map.of(),
                        notice -> {})
                .best()
                .planned();
    }

    public static final class Pair implements StepType {
        @Override
        public Declaration declaration() {
            return Declaration.of("pair", "Outputs a field under another name, and looks none up.");
        }

        @Override
        public boolean takesSeveralInputs() {
            return true;
        }

        @Override
        public Plan plan(Options options, StepContext context) {
            Schema output = context.input().schema().withFields(List.of(new Field("left_temp", Type.DOUBLE)));
            return new Plan.Combining(output, List.of(List.of()), () -> fail("it ran"));
        }
    }

    public static final class Remember implements StepType {
        @Override
        public Declaration declaration() {
            return Declaration.of("remember", "Has state for each value of the first field.");
        }

        @Override
        public Plan plan(Options options, StepContext context) {
            return new Plan.Stateful(
                    context.input().schema(), List.of(context.input().field(0)), () -> fail("it ran"));
        }
    }

    public static final class Tag implements StepType {
        @Override
        public Declaration declaration() {
            return Declaration.of("tag", "Names its field after the step.")
                    .takes(
                            Option.optional("tables", Shapes.listOf(Shapes.FILE), "Files."),
                            Option.optional("note", Shapes.TEXT, "No file."));
        }

        @Override
        public Plan plan(Options options, StepContext context) {
            Schema output =
                    context.input().schema().withFields(List.of(new Field(context.name() + "_tag", Type.STRING)));
            return new Plan.Stateless(output, (batch, out) -> fail("it ran"));
        }
    }
}
