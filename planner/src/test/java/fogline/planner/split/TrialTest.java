package fogline.planner.split;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.engine.flow.FlowFile;
import fogline.planner.graph.StepGraph;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrialTest {
    @TempDir
    Path folder;

    private final List<String> notices = new ArrayList<>();

    @Test
    void edgesCarryWhatTheSampleGives() throws IOException {
        Files.writeString(folder.resolve("table.csv"), "n,name\n0,twelve bytes\n");
        StepGraph graph =
                measured("""
                steps:
                  in: {read: {uri: "mqtt://localhost/t", fields: {n: long, note: string}, lateness: 1s}}
                  rare: {filter: n = 0}
                  named: {lookup: {uri: table.csv, by: [n], fields: {n: long, name: string}}}
                  kept: {select: [name]}
                  out: {write: out.csv}
                """, "n,note\n" + "0,unused\n1,unused\n1,unused\n1,unused\n".repeat(25) + "junk,x\n");

        // Eight bytes for a record; one for a field, and then one for a small number or a length.
        assertThat(graph.edges())
                .extracting(StepGraph.Edge::bytes)
                .containsExactly(100L * (8 + 2), 25L * (8 + 2), 25L * (8 + 14), 25L * (8 + 14));
        assertThat(graph.steps()).allSatisfy(step -> assertThat(step.work()).isPositive());
        assertThat(notices).singleElement().asString().contains("sample.csv", "junk");
    }

    @Test
    void noSinkProgramOrDatabaseIsTouched() throws IOException {
        StepGraph graph = measured("""
                steps:
                  in: {read: {uri: real.csv, fields: {n: long}}}
                  touch: {exec: [touch, touched]}
                  out: {write: out.csv}
                  store: {from: in, query: {uri: "jdbc:sqlite:plant.db", sql: "CREATE TABLE t (n)"}}
                """, "n\n1\n2\n");

        assertThat(folder.toFile().list()).containsExactly("sample.csv");
        assertThat(graph.edges().get(1).bytes()).isBetween(2L * 10, 2L * 40);
    }

    @Test
    void aSampleWithNoRecordSaysWhy() {
        assertThatThrownBy(() -> measured("steps: {in: {read: {uri: real.csv, fields: {n: long}}}}", "n\nmany\n"))
                .hasMessageContainingAll("sample.csv has no record", "many");
    }

    private StepGraph measured(String text, String sample) throws IOException {
        CheckedFlow flow = CheckedFlow.of(new FlowFile(folder.resolve("flow.yaml"), text), Map.of());
        Path file = Files.writeString(folder.resolve("sample.csv"), sample);
        return FlowStepGraph.of(flow, Costs.measured(flow, Trial.measure(flow, Map.of("in", file), notices::add)));
    }
}
