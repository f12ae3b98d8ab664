package fogline.scheme.step;

import static fogline.engine.harness.StepHarness.row;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.engine.harness.Result;
import fogline.engine.harness.Rows;
import fogline.engine.harness.StepHarness;
import fogline.scheme.library.Library;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemeStepTest {
    @TempDir
    Path folder;

    @Test
    void theExampleKeepsAnAlarmForEachKey() {
        Rows rows = Rows.of("device: string, temp: double")
                .row("a", 75.0)
                .row("a", 81.0)
                .row("b", 75.0)
                .row("b", null)
                .row("a", 75.0)
                .row("b", 90.0)
                .row("a", 69.0);
        Result result = StepHarness.step("scheme: {file: ../examples/schemes/hysteresis.saa, by: [device]}")
                .given(rows)
                .run();
        assertThat(result.rows()).containsExactly(row("a", 81.0, true), row("b", 90.0, true), row("a", 69.0, false));
        assertThat(result.rejects()).singleElement().asString().startsWith("\"temp\" is NULL");
    }

    @Test
    void aFailureIsARejectThatNamesItsLineAndLeavesTheStateAlone() throws IOException {
        Result result = step("""
                        Input field (int, n); Output field (String, seen);
                        Keep per key (List<int>, all); Keep per key (float[], last, {0.5f}); Keep per key (int, count);
                        """, """
                        Append (all, n); Increase (count); Assign (last[0], last[0] + n);
                        Set field (seen, count + " " + all + last + 6 / n); Emit;
                        """)
                .given(Rows.of("n: long").row(1L).row(0L).row(1L << 40).row(2L))
                .run();
        assertThat(result.column("seen")).containsExactly("1 [1][1.5]6", "2 [1, 2][3.5]3");
        assertThat(result.rejects()).hasSize(2);
        assertThat(result.rejects().get(0)).contains("divided by zero").endsWith("step.saa:7)");
        assertThat(result.rejects().get(1)).contains("overflow");
    }

    @Test
    void inputsMayHaveFallbacksAndBeSet() throws IOException {
        step(
                        "Input field (double, n, -1); Input field (String, unit, \"C\"); Input field (long, at); Output field (long, ms, 7);\n",
                        "Set field (n, n * 2); IF (unit == \"C\") THEN Set field (ms, at) END IF Emit")
                .given(Rows.of("N: long, unit: string, at: timestamp")
                        .row(2L, null, Instant.ofEpochMilli(5))
                        .row(null, "F", Instant.EPOCH))
                .run()
                .assertRows(row(4.0, null, Instant.ofEpochMilli(5), 5L), row(-2.0, "F", Instant.EPOCH, 7L));
    }

    @Test
    void anOutputThatIsNoFiniteNumberIsAReject() throws IOException {
        Result result = step(
                        "Input field (double, n); Output field (double, share); Keep per key (int, count);\n",
                        "Increase (count); Set field (share, count / n); Emit")
                .given(Rows.of("n: double").row(1.0).row(0.0).row(4.0))
                .run();
        assertThat(result.column("share")).containsExactly(1.0, 0.5);
        assertThat(result.rejects()).singleElement().asString().contains("\"share\" is Infinity");
    }

    @ParameterizedTest
    @CsvSource({"Math", "Object", "Objects"})
    void aStepMayShareItsNameWithAClassOfJava(String name) throws IOException {
        Path file = Files.writeString(folder.resolve("step.saa"), """
                Stream step (%s)
                <Fields> Input field (int, n); Keep per key (int[], sum, {1});
                <Body> Assign (sum[0], sum[0] + n); Set field (n, sum[0]); Emit;
                """.formatted(name));
        StepHarness.step("scheme: " + file)
                .given(Rows.of("n: long").row(2L))
                .run()
                .assertRows(row(3L));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Input field (double, tmep) | Emit                         | has no field "tmep". Did you mean "temp"?
            Input field (int, temp)    | Emit                         | reads "temp" as int, and in the flow it is a double
            Output field (int, x); Output field (int, X) | Emit       | "X" and "x" are one field
            Output field (char, c)     | Emit                         | "c" must be a boolean, int, long
            Input field (double, temp) | IF temp > 1 THEN Emit END IF | can end without "Emit" or "Drop"
            Keep per key (int, n)      | Emit; Increase (n)           | step.saa:5:7: this never runs
            Field (int, n)             | Increase (n); Emit           | no checkpoint would hold it
            Field (final, int[], n, {1}) | Assign (n[0], 2); Emit     | no checkpoint would hold it
            Field (final, int[], n, {1}) | Declare variable (int[], m, n); Increase (m[0]); Emit | gets a second name here
            Keep per key (int, n, 1 / Parse int ("0")) | Emit         | step.saa:3:1: the scheme failed
            Output field (int, n)      | Set field (m, 1); Emit       | step.saa:5:1: Java's compiler says
            """)
    void mistakesShowBeforeTheFlowRuns(String fields, String body, String message) throws IOException {
        assertThat(step(fields + "\n", body).given(Rows.of("temp: double")).mistakes())
                .singleElement()
                .asString()
                .contains(message);
    }

    @Test
    void theCacheGivesBackOnlyWhatWasMadeFromTheSameSourcesAndIsWhole() throws IOException {
        String text = Files.readString(Path.of("../examples/schemes/hysteresis.saa"));
        StepClasses compiled = StepClasses.compile("a.saa", text, Library.standard());
        StepCache cache = new StepCache(folder, "one build");
        cache.keep("Aa", compiled);
        assertThat(cache.find("Aa").orElseThrow())
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*\\.text")
                .isEqualTo(compiled);
        assertThat(cache.find("BB")).as("other sources with the same hash").isEmpty();
        assertThat(new StepCache(folder, "another build").find("Aa")).isEmpty();
        Path entry = folder.resolve(List.of(folder.toFile().list()).get(0));
        byte[] bytes = Files.readAllBytes(entry);
        bytes[bytes.length / 2]++;
        Files.write(entry, bytes);
        assertThat(cache.find("Aa")).isEmpty();
    }

    private StepHarness step(String fields, String body) throws IOException {
        Path file = Files.writeString(
                folder.resolve("step.saa"), "Stream step (Step)\n<Fields>\n" + fields + "<Body>\n" + body);
        return StepHarness.step("scheme: " + file);
    }
}
