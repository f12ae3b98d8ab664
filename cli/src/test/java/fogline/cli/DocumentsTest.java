package fogline.cli;

import static fogline.cli.FoglineProcess.CHECKOUT;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import fogline.cli.FoglineProcess.Outcome;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.flow.FlowFile;
import fogline.engine.reference.FlowSchema;
import fogline.engine.testing.FlowTester;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the examples and the generated documents to the product. */
class DocumentsTest {
    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
            .getSchema(Json.line(FlowSchema.of(Catalog.installed())));

    static List<Path> examples() throws IOException {
        try (Stream<Path> files = Files.walk(CHECKOUT.resolve("examples"))) {
            return files.filter(file -> file.toString().endsWith(".yaml")
                            && !file.endsWith("sites.yaml")
                            && !file.endsWith("load.yaml")
                            && !file.endsWith("elements.yaml"))
                    // JavaStepTest builds the jar of this one, and runs it.
                    .filter(file -> !file.endsWith("dew-point.yaml"))
                    // TrainTest makes the model of this one, and runs it.
                    .filter(file -> !file.endsWith("tickets/flow.yaml"))
                    .sorted()
                    .toList();
        }
    }

    @Test
    void theGeneratedDocumentsAreCurrent() {
        assertThat(CHECKOUT.resolve("docs/reference.md"))
                .as("./fogline reference")
                .hasContent(FoglineProcess.run(CHECKOUT, "reference").out());
        assertThat(CHECKOUT.resolve("docs/flow.schema.json"))
                .as("./fogline reference --json")
                .hasContent(FoglineProcess.run(CHECKOUT, "reference", "--json").out());
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExampleFitsTheSchemaAndPassesItsTests(Path example) throws IOException {
        assertThat(SCHEMA.validate(Files.readString(example), InputFormat.YAML)).isEmpty();
        Flow flow = FlowFile.read(example).check(Catalog.installed(), Map.of(), Optional.empty());
        assertThat(flow.warnings()).isEmpty();
        // The nightly report needs its database, so NightlyReportTest runs it.
        if (!flow.name().startsWith("nightly-report")) {
            assertThat(FlowTester.of(flow))
                    .isNotEmpty()
                    .allSatisfy(test -> assertThat(test.run()).isEmpty());
        }
    }

    @ParameterizedTest
    @CsvSource({"overheating, press-2", "machine, clamp", "cold-chain, fridge-3"})
    void anExampleFindsWhatItsDataHides(String name, String culprit, @TempDir Path state) {
        Outcome run =
                FoglineProcess.run(CHECKOUT, "run", "examples/" + name + "/flow.yaml", "--state", state.toString());
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out().lines().findFirst().orElseThrow()).contains(culprit);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "steps: {a: {fitler: x}}",
                "steps: {a: {filter: x, drop: [y]}}",
                "steps: {a: {window: {size: 1m}}}",
                "steps: {a: {read: {uri: x, fields: {t: {typ: long}}}}}",
                "steps: {a: {write: {uri: x, if_exists: maybe}}}"
            })
    void theSchemaRefusesAFaultyFlow(String flow) {
        assertThat(SCHEMA.validate(flow, InputFormat.YAML)).isNotEmpty();
    }
}
