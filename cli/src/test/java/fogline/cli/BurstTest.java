package fogline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fogline.api.data.Type;
import fogline.api.function.RecordFunction;
import fogline.api.function.Row;
import fogline.api.function.Setup;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Real processes in a heap of 64 MiB, whose live input comes far faster than a step can take it. */
@Timeout(300)
class BurstTest {
    private static final int RECORDS = 25_000;

    @TempDir
    Path folder;

    @RegisterExtension
    final StartedProcesses processes = new StartedProcesses();

    private Process process;

    /** Crawls until a file appears. */
    public static final class Crawling implements RecordFunction {
        @Override
        public void declare(Setup setup) {
            setup.adds("id", Type.STRING);
        }

        @Override
        public List<Row> apply(Row record) throws InterruptedException {
            if (!Files.exists(Path.of("hurry"))) {
                Thread.sleep(100);
            }
            return List.of(record.with("id", record.attempt().id()));
        }
    }

    @Test
    void aBurstLargerThanTheHeapPassesTheFastBranchAndOutlastsAKillAndAStop() throws Exception {
        Files.writeString(folder.resolve("flow.yaml"), """
                steps:
                  in: {read: {uri: in.csv, follow: true, fields: {n: long, padding: string}}}
                  slow: {java: {class: fogline.cli.BurstTest.Crawling, jar: "%s"}, workers: 2}
                  ids: {select: [n, id]}
                  slow_out: {write: slow.csv}
                  numbers: {from: in, select: [n]}
                  fast_out: {write: fast.csv}
                """.formatted(
                        Path.of("target/test-classes").toAbsolutePath()));
        try (Writer in = Files.newBufferedWriter(folder.resolve("in.csv"))) {
            in.write("n,padding\n");
            for (int n = 0; n < RECORDS; n++) {
                in.write(n + "," + "x".repeat(4_000) + "\n");
            }
        }
        start();
        awaitRecords("fast.csv", RECORDS);
        awaitRecords("slow.csv", records("slow.csv").size() + 10);
        process.destroyForcibly().onExit().join();
        List<String> beforeKill = records("slow.csv");
        assertThat(beforeKill.size()).isLessThan(RECORDS / 10);

        start();
        awaitRecords("slow.csv", beforeKill.size() + 10);
        stop();

        Files.createFile(folder.resolve("hurry"));
        start();
        awaitRecords("slow.csv", RECORDS);
        stop();
        List<String> all = IntStream.range(0, RECORDS).mapToObj(String::valueOf).toList();
        List<String> slow = records("slow.csv");
        assertThat(records("fast.csv")).isEqualTo(all);
        assertThat(slow.stream()
                        .map(line -> line.substring(0, line.indexOf(',')))
                        .toList())
                .isEqualTo(all);
        assertThat(slow.subList(0, beforeKill.size()))
                .as("the ids of repeated records")
                .isEqualTo(beforeKill);
        assertThat(slow.stream()
                        .map(line -> line.substring(line.indexOf(',')))
                        .distinct()
                        .count())
                .isEqualTo(RECORDS);
    }

    private void start() throws IOException {
        ProcessBuilder builder = FoglineProcess.builder(folder, "run", "flow.yaml");
        builder.command().add(2, "-Xmx64m");
        process = processes.start(builder.redirectError(folder.resolve("errors").toFile()));
    }

    private void stop() throws InterruptedException {
        process.toHandle().destroy();
        assertThat(process.waitFor()).isZero();
    }

    private void awaitRecords(String file, int count) {
        await().atMost(Duration.ofMinutes(2))
                .until(() -> !process.isAlive() || records(file).size() >= count);
        assertThat(folder.resolve("errors")).content().doesNotContain("emory");
        assertThat(process.isAlive()).isTrue();
    }

    private List<String> records(String file) throws IOException {
        Path path = folder.resolve(file);
        return Files.exists(path) ? Files.readAllLines(path).stream().skip(1).toList() : List.of();
    }
}
