package fogline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class LiveRunTest {
    @TempDir
    Path folder;

    @RegisterExtension
    final StartedProcesses processes = new StartedProcesses();

    private Process process;

    @Test
    void aSignalStopsTheRunAndItsOpenWindowsGoOnInTheNext() throws Exception {
        Files.writeString(folder.resolve("flow.yaml"), """
                steps:
                  in: {read: {uri: "simulate:", rate: 1000, count: 6000, time: ts}}
                  all: {write: all.jsonl}
                  counted: {from: in, window: {gap: 1h, compute: {n: count(*)}}}
                  out: {write: out.jsonl}
                """);
        start();
        await().atMost(Duration.ofMinutes(1))
                .until(() -> folder.resolve("all.jsonl").toFile().length() > 0);
        process.toHandle().destroy();
        assertThat(process.waitFor()).isZero();
        assertThat(errors()).contains("stopped, and the same command resumes it");
        assertThat(folder.resolve("out.jsonl").toFile().length()).isZero();

        assertThat(FoglineProcess.run(folder, "run", "flow.yaml").err())
                .contains("resuming after", "read 6,000 records");
        assertThat(folder.resolve("out.jsonl")).content().endsWith("\"n\":6000}\n");
        assertThat(Files.readAllLines(folder.resolve("all.jsonl")))
                .hasSize(6000)
                .doesNotHaveDuplicates();
    }

    @Test
    void aSignalEndsAPipeSoThatItsOpenWindowsAreOutput() throws Exception {
        Files.writeString(folder.resolve("flow.yaml"), """
                steps:
                  in: {read: {uri: "-", format: text}}
                  all: {write: all.txt}
                  counted: {from: in, window: {count: 100, compute: {n: count(*)}}}
                  out: {write: "-"}
                """);
        start();
        process.outputWriter().append("a\nb\n").flush();
        await().atMost(Duration.ofMinutes(1))
                .until(() -> folder.resolve("all.txt").toFile().length() == 4);
        process.toHandle().destroy();
        assertThat(FoglineProcess.text(process.getInputStream())).isEqualTo("{\"n\":2}\n");
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void aLiveRunServesItsFiguresAndShowsItsProgress() throws Exception {
        Files.writeString(folder.resolve("flow.yaml"), """
                name: 'a "b"'
                steps:
                  in: {read: {uri: "simulate:", rate: 100, time: ts}}
                  none: {filter: temp > 1000}
                  out: {write: out.jsonl}
                """);
        start("--metrics", "0");
        await().atMost(Duration.ofMinutes(1))
                .until(() -> Pattern.compile("[1-9]\\d* read, 0 written")
                        .matcher(errors())
                        .find());
        Matcher address = Pattern.compile("http://localhost:\\d+/metrics").matcher(errors());
        assertThat(address.find()).isTrue();
        await().untilAsserted(() -> assertThat(
                        FoglineProcess.text(URI.create(address.group()).toURL().openStream()))
                .contains(
                        "fogline_records_out_total{flow=\"a \\\"b\\\"\",step=\"none\"} 0\n",
                        "# TYPE fogline_latency_seconds summary")
                .containsPattern("fogline_records_in_total\\{.*step=\"none\"} [1-9]")
                .containsPattern("fogline_lag_seconds\\{.*step=\"out\"} [5-9]\\."));
    }

    private void start(String... options) throws IOException {
        ProcessBuilder builder = FoglineProcess.builder(folder, "run", "flow.yaml");
        builder.command().add(1, "-Dfogline.terminal=err");
        builder.command().addAll(List.of(options));
        process = processes.start(builder.redirectError(folder.resolve("errors").toFile()));
    }

    private String errors() throws IOException {
        return Files.readString(folder.resolve("errors"));
    }
}
