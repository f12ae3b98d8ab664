package fogline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.cli.FoglineProcess.Outcome;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class CommandsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeFlow() throws IOException {
        Files.writeString(folder.resolve("flow.yaml"), """
                steps:
                  in:
                    read: {uri: "${INPUT:--}", fields: {t: {type: long, unit: s}, v: long}, time: t, lateness: 0s}
                  sums:
                    window: {size: 10s, compute: {total: "sum(${FIELD:-v})"}}
                  out:
                    write: "-"
                tests:
                  - {name: adds up, given: {in: [{t: 1, v: 2}, {t: 2, v: 3}]}, expect: {out: [{total: "${TOTAL:-5}"}]}}
                """);
    }

    @Test
    void resultsGoToStandardOutputAndRejectsGiveStatus3() throws IOException {
        Files.writeString(folder.resolve("in.csv"), "t,v\n1,2\n2,oops\n3,4\n");
        Outcome run = fogline("run", "flow.yaml", "--set", "INPUT=in.csv");
        assertThat(run.out()).isEqualTo("{\"window_start\":0,\"window_end\":10,\"total\":6}\n");
        assertThat(run.err())
                .contains("rejected in.csv:3", "read 3 records and wrote 1", ".fogline/flow/rejects.jsonl");
        assertThat(run.status()).isEqualTo(3);
        assertThat(fogline("run", "flow.yaml", "--set", "INPUT=in.csv", "--json")
                        .err())
                .contains("\"read\":3,\"written\":1,\"rejected\":1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run flow.yaml --set INPUT=absent.csv | 1 | absent.csv: no such file
            run flow.yaml --set FIELD=w          | 2 | flow.yaml:5:43: there is no field
            run absent.yaml                      | 2 | absent.yaml: no such file
            run flow.yaml --threads 0            | 2 | --threads
            run flow.yaml --set INPUT=in.csv --state kafka:h:9092 | 2 | should look like kafka://HOST:PORT
            run flow.yaml --state kafka://h?sasel=x | 2 | Did you mean "sasl"?
            run flow.yaml --state kafka://127.0.0.1:1 | 2 | reads standard input
            runn flow.yaml                       | 2 | Did you mean "run"?
            init absent.csv                      | 2 | absent.csv
            """)
    void aFailureHasItsStatusAndNoStackTrace(String arguments, int status, String message) {
        Outcome outcome = fogline(arguments.split(" "));
        assertThat(outcome.err()).contains(message).doesNotContain("Exception", "\tat ");
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.status()).isEqualTo(status);
    }

    @Test
    void initFailsIfItsFlowCannotBeWritten() throws IOException {
        Files.writeString(folder.resolve("in.csv"), "t,v\n1,2\n");
        Outcome outcome = FoglineProcess.finish(
                FoglineProcess.builder(folder, "init", "in.csv").redirectOutput(new File("/dev/full")));
        assertThat(outcome.err()).contains("the flow could not be written");
        assertThat(outcome.status()).isEqualTo(1);
    }

    @Test
    void checkReportsFieldsOrMistakes() {
        assertThat(fogline("check", "flow.yaml").out())
                .contains("sums  window_start: long, window_end: long, total: long");
        Outcome invalid = fogline("check", "flow.yaml", "--json", "--set", "FIELD=w");
        assertThat(invalid.out()).startsWith("{\"valid\":false,\"mistakes\":[{\"file\":\"flow.yaml\",\"line\":5,");
        assertThat(invalid.status()).isEqualTo(2);
    }

    @Test
    void testFailsWhenTheRecordsDiffer() {
        assertThat(fogline("test", "flow.yaml")).isEqualTo(new Outcome(0, "pass  adds up\n1 passed, 0 failed\n", ""));
        Outcome failed = fogline("test", "flow.yaml", "--set", "TOTAL=6");
        assertThat(failed.out()).contains("FAIL  adds up", "\"total\":5");
        assertThat(failed.status()).isEqualTo(1);
    }

    @Test
    void aSlowPipeIsAnsweredAtOnce() throws Exception {
        Process process = FoglineProcess.builder(folder, "run", "flow.yaml").start();
        try (BufferedReader out = process.inputReader()) {
            Writer in = process.outputWriter();
            in.append("{\"t\":1,\"v\":2}\n{\"t\":11,\"v\":3}\n").flush();
            assertThat(out.readLine()).endsWith("\"total\":2}");
            in.close();
            assertThat(out.readLine()).endsWith("\"total\":3}");
            assertThat(process.waitFor()).isZero();
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void aReaderThatLeavesEndsTheRunQuietly() throws Exception {
        Files.writeString(
                folder.resolve("live.yaml"), "steps: {in: {read: {uri: 'simulate:', rate: 1000}}, out: {write: '-'}}");
        assertThat(afterReaderLeaves("live.yaml")).isEmpty();
        Files.writeString(folder.resolve("huge.yaml"), """
                steps:
                  in: {read: {uri: "simulate:", count: 1, time: ts}}
                  many: {window: {by: device, size: 100d, every: 1ms, compute: {n: count(*)}}}
                  out: {write: "-"}
                """);
        assertThat(afterReaderLeaves("huge.yaml")).isEmpty();
    }

    @Test
    void aReaderThatLeavesDoesNotCutOtherOutputsShort() throws Exception {
        Files.writeString(folder.resolve("two.yaml"), """
                steps:
                  in: {read: {uri: "simulate:", count: 50000, start: 2020-01-01T00:00:00Z}}
                  shown: {write: "-"}
                  kept: {from: in, write: kept.jsonl}
                """);
        assertThat(afterReaderLeaves("two.yaml")).contains("read 50,000 records");
        assertThat(Files.readAllLines(folder.resolve("kept.jsonl"))).hasSize(50_000);
    }

    private String afterReaderLeaves(String flow) throws Exception {
        Process process = FoglineProcess.builder(folder, "run", flow).start();
        try {
            try (BufferedReader out = process.inputReader()) {
                assertThat(out.readLine()).contains("device-1");
            }
            assertThat(process.waitFor()).isZero();
            return FoglineProcess.text(process.getErrorStream());
        } finally {
            process.destroyForcibly();
        }
    }

    private Outcome fogline(String... arguments) {
        return FoglineProcess.run(folder, arguments);
    }
}
