package fogline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fogline.cli.FoglineProcess.Outcome;
import fogline.engine.checkpoint.CheckpointStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class TriggerTest {
    private static final String EVENTS = """
            steps:
              in: {read: {uri: in.jsonl, follow: true, fields: {n: long}}}
              all: {write: all.jsonl}
              threes: {from: in, window: {count: 3, compute: {total: sum(n)}}}
              totals: {select: [total]}
              out: {write: totals.jsonl}
            """;

    @TempDir
    Path folder;

    @RegisterExtension
    final StartedProcesses processes = new StartedProcesses();

    @Test
    void aRunJoinsTheRunningFlowAndLeavesAStoppedOneAsItWas() throws Exception {
        Files.writeString(folder.resolve("flow.yaml"), EVENTS);
        Files.writeString(folder.resolve("in.jsonl"), "{\"n\":1}\n");
        Process first = startAndAwait(1);
        assertThat(trigger("--record", "{\"n\":20}").err()).contains("running flow");
        first.destroyForcibly().waitFor();

        Files.writeString(folder.resolve("in.jsonl"), "{\"n\":300}\n", StandardOpenOption.APPEND);
        Path record = Files.writeString(folder.resolve("record.json"), "{\"n\": 4000}");
        Outcome alone = FoglineProcess.finish(
                FoglineProcess.builder(folder, "trigger", "flow.yaml").redirectInput(record.toFile()));
        assertThat(alone.err()).contains("is done");

        startAndAwait(4);
        assertThat(lines("all.jsonl")).containsExactly("{\"n\":1}", "{\"n\":20}", "{\"n\":4000}", "{\"n\":300}");
        await().untilAsserted(() -> assertThat(lines("totals.jsonl")).last().isEqualTo("{\"total\":321}"));
    }

    @Test
    void aRecordMustFitTheDeclaredFields() throws IOException {
        Files.writeString(folder.resolve("flow.yaml"), EVENTS);
        Outcome faulty = trigger("--record", "{\"n\": \"x\", \"m\": 1}");
        assertThat(faulty.status()).isEqualTo(ExitStatus.INVALID);
        assertThat(faulty.err()).contains("--record:1:7:", "\"m\"");
        assertThat(trigger().err()).contains("needs a record", "n: long");
    }

    @Test
    void aRunByHandTellsOfNoSecret() throws IOException {
        Files.writeString(folder.resolve("flow.yaml"), """
                steps:
                  in: {read: "trigger:"}
                  out: {write: "flow.yaml/${API_TOKEN}/out.jsonl"}
                """);
        assertThat(trigger("--set", "API_TOKEN=open-sesame").err())
                .contains("step \"out\" failed")
                .doesNotContain("open-sesame");
    }

    @Test
    void aOneOffStaysFinishedUntilItsTimeIsEdited() throws IOException {
        Files.writeString(folder.resolve("flow.yaml"), """
                steps:
                  at: {schedule: {once: "${AT:-2025-03-01}"}}
                  out: {write: "-"}
                """);
        assertThat(FoglineProcess.run(folder, "run", "flow.yaml").out()).contains("2025-03-01T00:00:00Z");
        assertThat(trigger("--at", "2024-01-01").out()).contains("2024-01-01T00:00:00Z");
        Outcome again = FoglineProcess.run(folder, "run", "flow.yaml");
        assertThat(again.out()).isEmpty();
        assertThat(again.err()).contains("has finished already");
        assertThat(FoglineProcess.run(folder, "run", "flow.yaml", "--set", "AT=2025-03-02")
                        .out())
                .contains("2025-03-02");
    }

    @Test
    void theOutcomeIsTheSameWhicheverProcessHasTheRun() throws IOException {
        Files.writeString(folder.resolve("flow.yaml"), """
                steps:
                  in: {read: {uri: "trigger:", fields: {n: long}}}
                  doubled: {select: {n: n * 2}}
                  out: {write: {uri: "-", format: json}}
                """);
        String tooLarge = "{\"n\":" + Long.MAX_VALUE + "}";
        assertThat(trigger("--record", "{\"n\":2}").out()).isEqualToIgnoringWhitespace("[{\"n\":4}]");
        assertThat(trigger("--record", tooLarge).status()).isEqualTo(ExitStatus.REJECTS);

        Path state = folder.resolve(".fogline/flow");
        Optional<Path> before = CheckpointStore.newestIn(state);
        processes.start(FoglineProcess.builder(folder, "run", "flow.yaml"));
        await().atMost(Duration.ofMinutes(1))
                .until(() -> !CheckpointStore.newestIn(state).equals(before));
        Outcome handed = trigger("--record", tooLarge);
        assertThat(handed.status()).isEqualTo(ExitStatus.REJECTS);
        assertThat(handed.err()).contains("in the running flow", "step \"doubled\"");
    }

    private Outcome trigger(String... options) {
        return FoglineProcess.run(
                folder,
                Stream.concat(Stream.of("trigger", "flow.yaml"), Stream.of(options))
                        .toArray(String[]::new));
    }

    private Process startAndAwait(int records) throws IOException {
        Process process = processes.start(FoglineProcess.builder(folder, "run", "flow.yaml"));
        await().atMost(Duration.ofMinutes(1)).until(() -> lines("all.jsonl").size() >= records);
        return process;
    }

    private List<String> lines(String file) throws IOException {
        return Files.exists(folder.resolve(file)) ? Files.readAllLines(folder.resolve(file)) : List.of();
    }
}
