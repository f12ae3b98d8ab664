package fogline.engine.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.data.Runs;
import fogline.engine.state.Folders;
import fogline.engine.value.ByteSink;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalFilesTest {
    /** Written by the first release, for a process that was killed once. Never write it again. */
    private static final Path STORED = Path.of("src/test/resources/journals/1");

    private final Path folder;

    JournalFilesTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @Test
    void firstFormatIsStillRead() throws IOException {
        List<RunReport> runs = History.of(STORED).all().toList();
        assertThat(runs)
                .extracting(run -> run.name() + " " + run.outcome())
                .containsExactly("first DONE", "second FAILED", "third DONE");
        assertThat(runs.get(1).failures().get(0).reason()).isEqualTo("the server answered 404: unknown");
        assertThat(runs.get(2).steps().stream().flatMap(visit -> visit.attempts().stream()))
                .extracting(RunReport.Try::result)
                .containsExactly(RunReport.Result.INTERRUPTED, RunReport.Result.SUCCEEDED);
    }

    @Test
    void laterFormatIsRefusedByName() throws IOException {
        byte[] bytes = Files.readAllBytes(STORED.resolve("runs-1"));
        bytes[JournalFormat.MAGIC.length]++;
        Files.write(folder.resolve("runs-1"), bytes);
        assertThatThrownBy(() -> History.of(folder)).hasMessageContaining("runs-1 has format version 2");
    }

    @Test
    void journalThatIsTornAnywhereIsReadAndContinued() throws IOException {
        byte[] whole = Files.readAllBytes(STORED.resolve("runs-1"));
        for (int length = 0; length < whole.length; length++) {
            // After a power cut, a file may end in zeros.
            Files.write(
                    folder.resolve("runs-1"), Arrays.copyOf(Arrays.copyOf(whole, length), length + length % 2 * 64));
            List<RunReport> before = History.of(folder).all().toList();
            assertThat(before).noneMatch(run -> run.name().equals("second") && run.outcome() == RunReport.Outcome.DONE);
            write(Volume.readFrom(0, folder).get(0), 4, 1);
            assertThat(History.of(folder).all())
                    .hasSize(before.size() + 1)
                    .last()
                    .returns(RunReport.Outcome.DONE, RunReport::outcome);
        }
    }

    @Test
    void oldestRunsMakeWay() throws IOException {
        write(null, 1, 10_000);
        assertThat(Folders.entries(folder).stream()
                        .mapToLong(file -> file.toFile().length())
                        .sum())
                .isBetween(48L << 10, 64L << 10);
        History history = History.of(folder);
        assertThat(history.isCut()).isTrue();
        assertThat(history.all())
                .hasSizeGreaterThan(1000)
                .allMatch(run ->
                        run.outcome() == RunReport.Outcome.DONE && run.name().equals("n" + run.number()));
        assertThat(history.latest(2)).extracting(RunReport::number).containsExactly(9999L, 10_000L);
        assertThat(history.find("n9000")).map(RunReport::number).contains(9000L);
        assertThat(history.find("1")).isEmpty();
    }

    @Test
    void damageHidesEarlierRunsRatherThanMisjudgeThem() throws IOException {
        write(null, 1, 1000);
        byte[] second = Files.readAllBytes(folder.resolve("runs-2"));
        second[second.length / 2]++;
        Files.write(folder.resolve("runs-2"), second);
        assertThat(History.of(folder).all())
                .isNotEmpty()
                .allMatch(run -> run.number() > 300 && run.outcome() == RunReport.Outcome.DONE);
    }

    @Test
    void runsOfRowsReadBackAsWritten() {
        Random random = new Random(1);
        ByteSink bytes = new ByteSink(16);
        bytes.resize(JournalFormat.FRAME_HEADER);
        FactWriter writer = new FactWriter(bytes);
        List<Fact> written = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            int[] starts = new int[1 + random.nextInt(8)];
            for (int row = 1; row < starts.length; row++) {
                starts[row] = starts[row - 1] + (i % 2 == 0 ? 1 : random.nextInt(3));
            }
            long base = random.nextLong(1L << 40);
            written.add(new Fact.Left(
                    "step " + i % 7,
                    "",
                    new Runs(
                            random.longs(starts[starts.length - 1], base, base + 3)
                                    .toArray(),
                            starts)));
            writer.write(i, written.get(i));
        }
        List<Fact> read = new ArrayList<>();
        new FactReader(ByteBuffer.wrap(bytes.toArray()).putInt(0, bytes.size() - JournalFormat.FRAME_HEADER))
                .readAll((micros, fact) -> read.add(fact));
        assertThat(read).usingRecursiveComparison().isEqualTo(written);
    }

    /** Adds runs that are done at once. */
    private void write(@Nullable Volume newest, long first, int count) throws IOException {
        try (FrameWriter scribe = new FrameWriter(
                new JournalFiles(folder, 64 << 10, newest), () -> new Fact.Heading(7, false, 0, first))) {
            for (long run = first; run < first + count; run++) {
                scribe.add(
                        new Fact.Started("in", List.of(new Fact.Start(run, 0, "n" + run, "event", ""))),
                        FrameWriter.Haste.LATER);
                scribe.add(new Fact.Cut(run, Map.of(), List.of()), FrameWriter.Haste.LATER);
                scribe.add(new Fact.Committed(), FrameWriter.Haste.NOW);
            }
        }
    }
}
