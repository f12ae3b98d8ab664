package fogline.scheme.step;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.engine.checkpoint.DurableRun;
import fogline.engine.checkpoint.RunSettings;
import fogline.engine.flow.Flow;
import fogline.engine.harness.Flows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Goes on from a checkpoint that an earlier release has stored, with the scheme as it was and after edits. */
class SchemeResumptionTest {
    private static final Path STORED = Path.of("src/test/resources/stored/1");

    @TempDir
    Path folder;

    private String flow;

    @BeforeEach
    void copyStoppedRun() throws IOException {
        flow = Files.readString(STORED.resolve("flow.yaml"));
        Files.copy(STORED.resolve("kept.saa"), folder.resolve("kept.saa"));
        Files.copy(
                STORED.resolve("checkpoint"),
                Files.createDirectories(folder.resolve(".fogline/stored")).resolve("checkpoint-1"));
    }

    @Test
    void aStoppedRunEndsAsAnUndisturbedOneDoes(@TempDir Path undisturbed) throws IOException {
        assertThat(resume()).singleElement().asString().matches("resuming after \\d{3,4} records");
        Files.copy(STORED.resolve("kept.saa"), undisturbed.resolve("kept.saa"));
        Flows.run(undisturbed, flow.replace("count: 3000", "count: 3000, start: 2025-01-01T00:00:00Z"));
        assertThat(output(folder)).hasSize(4).isEqualTo(output(undisturbed));
    }

    @Test
    void anEditedSchemeKeepsItsValuesAndStartsNewOnes() throws IOException {
        edit("(int, count);", "(long, count); Keep per key (int, more, 7); Input field (String, device);");
        edit("halves[count % 2]", "halves[(int) count % 2]");
        edit("odd + \" \" + total", "count + \"/\" + more + \" \" + total");
        assertThat(resume()).singleElement().asString().endsWith("with the flow as it is now");
        assertThat(output(folder)).hasSize(4).allMatch(line -> line.contains("701/7 "));
    }

    @Test
    void anotherTypeIsRefused() throws IOException {
        edit("(long, total)", "(double, total)");
        assertThatThrownBy(this::resume).hasMessageContaining("kept \"total\" as long, and now declares it as double");
    }

    @Test
    void soIsANarrowerOneThatWouldChangeAValue() throws IOException {
        edit("(double, sum)", "(float, sum)");
        edit("sum + temp", "sum + (float) temp");
        assertThatThrownBy(this::resume).hasMessageContaining("kept \"sum\" as double, and now declares it as float");
    }

    /** By these a finite flow knows to start again, and a link that its records may differ. */
    @Test
    void anEditedLibraryIsAnEditOfTheFlowAndAMovedOneIsNot(@TempDir Path elsewhere) throws IOException {
        Flow before = withLibrary(folder, 1);
        Files.copy(STORED.resolve("kept.saa"), elsewhere.resolve("kept.saa"));
        Flow edited = withLibrary(folder, 2);
        assertThat(withLibrary(elsewhere, 1).fingerprint()).isEqualTo(before.fingerprint());
        assertThat(edited.fingerprint()).isNotEqualTo(before.fingerprint());
        assertThat(edited.lineages().get("few")).isNotEqualTo(before.lineages().get("few"));
        assertThat(edited.fingerprint("kept")).isEqualTo(before.fingerprint("kept"));
    }

    private Flow withLibrary(Path home, int limit) throws IOException {
        Files.writeString(
                home.resolve("own.yaml"),
                "elements: {Limit: {description: A limit., is: value, gives: int, means: '" + limit + "'}}");
        return Flows.check(home, flow.replace("by: [device]", "by: [device], library: [own.yaml]"));
    }

    /** It also gives the flow a slow step, without which a finite one would start again. */
    private void edit(String from, String to) throws IOException {
        flow = Files.readString(STORED.resolve("flow.yaml")) + "  slow: {from: few, exec: [echo]}\n";
        Path scheme = folder.resolve("kept.saa");
        Files.writeString(scheme, Files.readString(scheme).replace(from, to));
    }

    private List<String> resume() throws IOException {
        List<String> notices = new ArrayList<>();
        try (DurableRun run = DurableRun.open(
                Flows.check(folder, flow),
                Flows.CATALOG.endpoints(),
                RunSettings.of(2, Duration.ofSeconds(1)),
                notices::add)) {
            run.await();
        }
        return notices;
    }

    private static List<String> output(Path home) throws IOException {
        return Files.readAllLines(home.resolve("out.jsonl"));
    }
}
