package fogline.cli;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fogline.engine.checkpoint.CheckpointStore;
import fogline.engine.state.SnapshotReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Real processes, the first of which has too small a heap for its state. */
@Timeout(180)
class FullHeapTest {
    private static final int FIRST_KEYS = 100;
    private static final int KEYS = 80_000;

    @TempDir
    Path folder;

    @RegisterExtension
    final StartedProcesses processes = new StartedProcesses();

    private Process process;

    @Test
    void theStepAtFaultIsNamedAndALargerHeapResumes() throws Exception {
        Files.writeString(folder.resolve("flow.yaml"), """
                steps:
                  in: {read: {uri: in.csv, follow: true, fields: {n: long, id: string}}}
                  few: {dedupe: {by: [n]}}
                  many: {dedupe: {by: [id]}}
                  numbers: {select: [n]}
                  out: {write: out.csv}
                """);
        Files.writeString(folder.resolve("in.csv"), "n,id\n");
        append(0, FIRST_KEYS);
        start("-Xmx64m");
        awaitCheckpointOf(FIRST_KEYS);
        // The last records repeat the first ones' ids, so only a run that has its state back drops them.
        append(FIRST_KEYS, KEYS + FIRST_KEYS);

        assertThat(process.waitFor()).isEqualTo(ExitStatus.FAILED);
        assertThat(folder.resolve("errors"))
                .content()
                .startsWith("fogline: step \"many\" failed: out of memory. It holds about ")
                .contains("the heap's limit is 6", "Set \"within\"", "-Xmx128m")
                .hasLineCount(3);

        start("-Xmx512m");
        awaitCheckpointOf(KEYS + FIRST_KEYS);
        assertThat(folder.resolve("errors")).content().startsWith("resuming after ");
        assertThat(Files.readAllLines(folder.resolve("out.csv")).stream()
                        .skip(1)
                        .toList())
                .isEqualTo(IntStream.range(0, KEYS).mapToObj(String::valueOf).toList());
    }

    private void append(int from, int to) throws IOException {
        try (Writer in = Files.newBufferedWriter(folder.resolve("in.csv"), APPEND)) {
            for (int n = from; n < to; n++) {
                in.write(n + "," + "x".repeat(800) + n % KEYS + "\n");
            }
        }
    }

    private void start(String heap) throws IOException {
        ProcessBuilder builder = FoglineProcess.builder(folder, "run", "flow.yaml", "--state", "state");
        builder.command().add(2, heap);
        process = processes.start(builder.redirectError(folder.resolve("errors").toFile()));
    }

    private void awaitCheckpointOf(long records) {
        await().atMost(Duration.ofMinutes(1)).ignoreExceptions().until(() -> {
            Path newest = CheckpointStore.newestIn(folder.resolve("state")).orElseThrow();
            return SnapshotReader.read(newest).counts().read() == records;
        });
    }
}
