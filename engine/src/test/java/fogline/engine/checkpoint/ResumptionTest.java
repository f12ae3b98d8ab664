package fogline.engine.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import fogline.api.io.CannotResume;
import fogline.engine.harness.Flows;
import fogline.engine.state.Counts;
import fogline.engine.state.SnapshotReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class ResumptionTest {
    /** It writes each device once, so a repeat shows that state was lost. */
    private static final String LIVE = """
            steps:
              in: {read: {uri: "simulate:", rate: 1000, devices: 2, time: ts, lateness: 0s}}
              prepared: {set: {extra: 1}}
              first: {dedupe: {by: [device]}}
              out: {write: {uri: out.jsonl, if_exists: append}}
            """;

    private static final RunSettings SETTINGS = RunSettings.of(2, Duration.ofMillis(20));

    @TempDir
    Path folder;

    private final List<String> notices = new CopyOnWriteArrayList<>();

    @Test
    void aStoppedRunKeepsItsStateAndItsCounts() throws Exception {
        Counts first = runAWhile(LIVE, SETTINGS);
        Counts second = runAWhile(LIVE, SETTINGS);
        assertThat(second.read()).isGreaterThan(first.read());
        assertThat(written()).hasSize(2);
        assertThat(notices).containsExactly("resuming after " + first.read() + " records");
    }

    @Test
    void anUnchangedStepKeepsItsStateThroughEditsAroundIt() throws Exception {
        runAWhile(LIVE, SETTINGS);
        runAWhile(
                LIVE.replace("extra: 1", "extra: 2").replace("devices: 2", "devices: 3")
                        + "  more: {from: in, write: more.jsonl}\n",
                SETTINGS);
        assertThat(written()).hasSize(3).last().asString().contains("device-3", "\"extra\":2");
    }

    @ParameterizedTest
    @CsvSource({
        "by: [device], by: [site], has changed",
        "'  first:', '  renamed:', is gone",
        "extra: 1, 'device: 1', a field that it uses"
    })
    void anEditThatCannotKeepStateIsRefusedWithTheWayOut(String before, String after, String cause) throws Exception {
        runAWhile(LIVE, SETTINGS);
        String edited = LIVE.replace(before, after);
        assertThatThrownBy(() -> open(edited, SETTINGS))
                .isInstanceOf(CannotResume.class)
                .hasMessageContainingAll(cause, "--forget first");
        runAWhile(edited, new RunSettings(2, SETTINGS.checkpointNanos(), false, Set.of("first")));
        assertThat(written()).hasSizeGreaterThan(2);
    }

    @Test
    void aResumedRunCompletesTheRejectsOfTheRunBefore() throws Exception {
        Files.writeString(folder.resolve("bad.jsonl"), "not JSON\n");
        String flow = LIVE + """
                  bad: {read: {uri: bad.jsonl, fields: {n: long}}}
                  slow: {exec: ["true"]} # So that the flow resumes after an edit that makes it finite.
                  none: {write: none.jsonl}
                rejects: {uri: rejects.json, if_exists: replace}
                """;
        Counts first = runUntil(flow, SETTINGS, counts -> counts.rejected() > 0);

        String finite = flow.replace("rate: 1000", "rate: 1000, count: " + (first.read() + 1));
        try (DurableRun resumed = open(finite, SETTINGS)) {
            assertThat(resumed.await()).isEqualTo(DurableRun.Ending.FINISHED);
            assertThat(notices).anyMatch(notice -> notice.startsWith("resuming"));
            // Closing would end the file too, but only after the checkpoints are gone, and with no sync.
            assertThat(Files.readString(folder.resolve("rejects.json")).strip())
                    .contains("not JSON")
                    .endsWith("]");
        }
    }

    @Test
    void freshStartsOver() throws Exception {
        runAWhile(LIVE, SETTINGS);
        runAWhile(LIVE, new RunSettings(2, SETTINGS.checkpointNanos(), true, Set.of()));
        assertThat(written()).hasSize(4);
    }

    @Test
    void aSecondRunOnTheSameStateIsRefused() throws Exception {
        try (DurableRun first = open(LIVE, SETTINGS)) {
            assertThatThrownBy(() -> open(LIVE, SETTINGS)).hasMessageContaining("another run is using");
            assertThat(first.run().counts().read()).isZero();
        }
    }

    @Test
    void aDamagedCheckpointIsNeverUsed() throws Exception {
        runAWhile(LIVE, SETTINGS);
        Path newest = checkpoints().get(1);
        byte[] whole = Files.readAllBytes(newest);
        for (int at = 0; at < whole.length; at++) {
            byte[] flipped = whole.clone();
            flipped[at] ^= 0x10;
            for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, at))) {
                Files.write(newest, damaged);
                assertThatThrownBy(() -> SnapshotReader.read(newest))
                        .isInstanceOfAny(SnapshotReader.Damaged.class, CannotResume.class);
            }
        }
        runAWhile(LIVE, SETTINGS);
        assertThat(notices).anyMatch(notice -> notice.endsWith("so the checkpoint before it is used"));
        assertThat(written()).hasSize(2);
        for (Path file : checkpoints()) {
            Files.writeString(file, "");
        }
        assertThatThrownBy(() -> open(LIVE, SETTINGS))
                .isInstanceOf(CannotResume.class)
                .hasMessageEndingWith("is damaged");
    }

    @Test
    void aFiniteFlowThatWasEditedStartsAgainAndThenIsFinished() throws Exception {
        String flow = LIVE.replace("rate: 1000", "rate: 1000, count: 600");
        runAWhile(flow, SETTINGS);
        try (DurableRun run = open(flow.replace("extra: 1", "extra: 2"), SETTINGS)) {
            assertThat(run.await()).isEqualTo(DurableRun.Ending.FINISHED);
        }
        assertThat(written()).hasSize(2).allMatch(line -> line.endsWith("\"extra\":2}"));
        assertThat(checkpoints()).isEmpty();
    }

    private Counts runAWhile(String flow, RunSettings settings) throws Exception {
        return runUntil(flow, settings, counts -> true);
    }

    private Counts runUntil(String flow, RunSettings settings, Predicate<Counts> enough) throws Exception {
        try (DurableRun durable = open(flow, settings)) {
            long before = durable.run().counts().read();
            FutureTask<DurableRun.Ending> ending = new FutureTask<>(durable::await);
            new Thread(ending).start();
            await().pollInterval(Duration.ofMillis(5))
                    .until(() -> durable.run().counts().read() > before + 10
                            && enough.test(durable.run().counts()));
            durable.run().requestStop();
            assertThat(ending.get()).isEqualTo(DurableRun.Ending.STOPPED);
            return durable.run().counts();
        }
    }

    private DurableRun open(String flow, RunSettings settings) throws IOException {
        return DurableRun.open(Flows.check(folder, flow), Flows.CATALOG.endpoints(), settings, notices::add);
    }

    private List<String> written() throws IOException {
        return Files.readAllLines(folder.resolve("out.jsonl"));
    }

    private List<Path> checkpoints() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve(".fogline/flow"))) {
            return files.filter(file -> file.getFileName().toString().startsWith("checkpoint-"))
                    .sorted(Comparator.comparingInt(
                                    (Path file) -> file.toString().length())
                            .thenComparing(Comparator.naturalOrder()))
                    .toList();
        }
    }

    @Test
    void aRaisedAlarmStillClearsAfterItsConditionIsEdited() throws Exception {
        String flow = LIVE.replace("dedupe: {by: [device]}", "alarm: {by: [device], raise: temp > -100}");
        runAWhile(flow, SETTINGS);
        runAWhile(flow.replace("temp > -100", "humidity > 100, for: 1s"), SETTINGS);
        assertThat(written()).hasSize(4).last().asString().endsWith("\"alarm\":false}");
    }

    @Test
    void aRenamedSinkIsRefusedAndABufferLeftBehindIsReported() throws Exception {
        runAWhile(LIVE, SETTINGS);
        Files.createDirectories(folder.resolve(".fogline/flow/steps/out/outbox"));
        assertThatThrownBy(() -> open(LIVE.replace("  out:", "  renamed:"), SETTINGS))
                .hasMessageContaining("change the name back");
        assertThat(notices).singleElement().asString().contains("outbox belongs to no step");
    }
}
