package fogline.engine.step.lookup;

import static fogline.engine.harness.StepHarness.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import fogline.engine.flow.Flow;
import fogline.engine.harness.Flows;
import fogline.engine.harness.Result;
import fogline.engine.harness.Rows;
import fogline.engine.harness.StepHarness;
import fogline.engine.runtime.Run;
import fogline.engine.testing.MemorySink;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class LookupTest {
    @TempDir
    Path folder;

    @Test
    void aMissGivesNullsAndATakenNameGetsAPrefix() throws IOException {
        Result result = lookup("device;line;v\na;1;0,5\nb;2;1,5\n;3;9\n")
                .given(Rows.of("device: string, v: long")
                        .row("b", 1)
                        .row("c", 2)
                        .row(null, 3)
                        .row("a", 4))
                .run();
        assertThat(result.names()).containsExactly("device", "v", "line", "step_v");
        result.assertRows(row("b", 1, 2, 1.5), row("c", 2, null, null), row(null, 3, null, null), row("a", 4, 1, 0.5));
    }

    @Test
    void badAndRepeatedRowsOfTheTableAreRejects() throws IOException {
        Result result = lookup("device,line,v\na,1,1\na,2,2\nb,x,3\n")
                .given(Rows.of("device: string").row("a").row("b"))
                .run();
        result.assertRows(row("a", 1, 1.0), row("b", null, null));
        assertThat(result.rejects()).hasSize(2).anyMatch(reason -> reason.contains("same key"));
    }

    @Test
    void theKeyMustHaveOneTypeOnBothSides() throws IOException {
        assertThat(lookup("").given(Rows.of("device: long")).mistakes())
                .singleElement()
                .asString()
                .contains("Declare \"device: long\"");
    }

    @Test
    @Timeout(60)
    void aChangedTableIsReadAgainAndABrokenOneIsNot() throws Exception {
        Path table = Files.writeString(folder.resolve("table.csv"), "device,line\ndevice-1,old\n");
        MemorySink output = new MemorySink();
        MemorySink rejects = new MemorySink();
        Flow flow = Flows.check(folder, """
                steps:
                  in: {read: {uri: "simulate:", devices: 1, rate: 50, fields: {device: string}}}
                  found: {lookup: {uri: table.csv, fields: {device: string, line: string}, by: device}}
                  out: {write: "-"}
                """);
        try (Run run = Run.start(Flows.writingTo(flow, output), 2, rejects)) {
            await().until(() -> run.counts().written() > 0);
            Files.writeString(table, "no,such,columns\n");
            await().until(() -> run.counts().rejected() > 0);
            Files.writeString(table, "device,line\ndevice-1,newer\n");
            await().until(() -> output.rows().contains(List.of("device-1", "newer")));
        }
        assertThat(output.rows().stream().map(row -> row.get(1)).distinct()).containsExactly("old", "newer");
        assertThat(rejects.rows()).singleElement().asString().contains("the earlier table stays in use");
    }

    private StepHarness lookup(String table) throws IOException {
        Path file = Files.writeString(folder.resolve("table.csv"), table);
        return StepHarness.step(
                "lookup: {uri: '" + file + "', fields: {device: string, line: long, v: double}, by: [device]}");
    }

    @Test
    void theTableIsNeverOverwritten() throws IOException {
        Files.writeString(folder.resolve("t.csv"), "device\n");
        assertThatThrownBy(() -> Flows.run(folder, """
                steps:
                  in: {read: {uri: "simulate:", count: 1}}
                  found: {lookup: {uri: t.csv, fields: {device: string}, by: device}}
                  out: {write: {uri: t.csv, if_exists: replace}}
                """)).hasMessageContaining("also an input");
    }
}
