package fogline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fogline.cli.FoglineProcess.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class NightlyReportTest {
    @TempDir
    Path folder;

    @RegisterExtension
    final StartedProcesses processes = new StartedProcesses();

    @Test
    void eachDaysFileIsWholeHoweverItsRunWasStarted() throws Exception {
        for (String file : List.of("flow.yaml", "database.yaml")) {
            Files.copy(
                    FoglineProcess.CHECKOUT.resolve("examples/nightly-report").resolve(file), folder.resolve(file));
        }
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        succeed("trigger", "database.yaml");
        succeed("trigger", "flow.yaml", "--at", today.minusDays(4).toString());
        succeed("trigger", "flow.yaml", "--at", today.minusDays(4) + "T15:00");
        assertIsReport(today.minusDays(5));

        Process running =
                processes.start(FoglineProcess.builder(folder, "run", "flow.yaml", "--set", "CRON=* * * * * *"));
        await().atMost(Duration.ofMinutes(1))
                .until(() -> Files.exists(report(LocalDate.now(ZoneOffset.UTC).minusDays(1))));
        Files.delete(report(today.minusDays(5)));
        assertThat(succeed("trigger", "flow.yaml", "--at", today.minusDays(4).toString(), "--json")
                        .err())
                .contains("\"handed_over\":true", "\"outcome\":\"done\"");
        assertIsReport(today.minusDays(5));
        running.destroyForcibly().waitFor();
        assertIsReport(today.minusDays(1));
    }

    private Outcome succeed(String... command) {
        Outcome outcome = FoglineProcess.run(folder, command);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome;
    }

    private void assertIsReport(LocalDate day) throws IOException {
        assertThat(Files.readAllLines(report(day)))
                .map(line -> line.replaceFirst(",[^,]*,[^,]*$", ""))
                .containsExactly("day,device,readings", day + ",oven-1,24", day + ",oven-2,24", day + ",oven-3,24");
    }

    private Path report(LocalDate day) {
        return folder.resolve("reports/" + day + ".csv");
    }
}
