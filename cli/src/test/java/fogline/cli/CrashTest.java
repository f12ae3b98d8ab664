package fogline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.connectors.jdbc.PostgresServer;
import fogline.sandbox.KafkaBroker;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Kills real runs at seeded random moments, and compares what they deliver with an undisturbed run's.
 * {@code -Dfogline.kills=N} sets how often, and {@code -Dfogline.seed=N} the seed.
 */
class CrashTest {
    private static final int KILLS = Integer.getInteger("fogline.kills", 6);
    private static final long SEED = Long.getLong("fogline.seed", 1);
    private static final int RECORDS = 1_500_000;
    private static final int DEVICES = 40;
    private static final int LONGEST_DELAY_MICROS = 120_000;

    @TempDir
    Path folder;

    private final SplittableRandom random = new SplittableRandom(SEED);
    private int landed;
    private int inCheckpoints;
    private int partlyDelivered;

    @Test
    void aRunThatIsKilledAgainAndAgainDeliversWhatAnUndisturbedOneDoes() throws Exception {
        writeReadings(folder.resolve("readings.csv"));
        try (PostgresServer postgres = new PostgresServer();
                KafkaBroker kafka = KafkaBroker.start(folder.resolve("kafka"), 0)) {
            CrashRound.Outputs expected;
            try (CrashRound undisturbed = new CrashRound(folder, 0, kafka, postgres)) {
                undisturbed.runToEnd();
                expected = undisturbed.outputs();
            }
            assertThat(expected.file()).hasSizeGreaterThan(10_000).isEqualTo(expected.topic());
            assertThat(expected.table())
                    .hasSizeBetween(
                            expected.file().size() * 9 / 10, expected.file().size() - 1);
            assertThat(String.join("\n", expected.rejects())).contains("broken", "late: ", "check constraint");

            int rounds = 0;
            while (landed < KILLS) {
                assertThat(++rounds)
                        .as("runs that ended before they could be killed")
                        .isLessThanOrEqualTo(2 + KILLS / 2);
                try (CrashRound round = new CrashRound(folder, rounds, kafka, postgres)) {
                    disturb(round, expected.table().size());
                    round.outputs().mustEqual(expected);
                }
            }
            System.out.printf(
                    "seed %d: %d kills landed in %d runs; %d while a checkpoint was being written, %d with the table partly filled%n",
                    SEED, landed, rounds, inCheckpoints, partlyDelivered);
            assertThat(inCheckpoints).as("kills during a checkpoint").isGreaterThanOrEqualTo(Math.max(1, KILLS / 10));
            assertThat(partlyDelivered)
                    .as("kills between the first row and the last")
                    .isGreaterThanOrEqualTo(KILLS / 3);
        }
    }

    /** Half of the kills aim at a checkpoint, and a quarter at the recovery from the kill before. */
    private void disturb(CrashRound round, int allRows) throws Exception {
        while (landed < KILLS) {
            if (round.hasStarted() && landed % 4 == 1) {
                round.startAndWait(random.nextDouble(0.6, 1));
            } else {
                CrashRound.Sign[] signs = CrashRound.Sign.values();
                round.startAndAwait(signs[random.nextInt(signs.length)]);
                TimeUnit.MICROSECONDS.sleep(random.nextInt(LONGEST_DELAY_MICROS));
            }
            if (landed % 2 == 0) {
                round.awaitDraft();
            }
            if (!round.kill()) {
                return;
            }
            landed++;
            inCheckpoints += round.hasDraft() ? 1 : 0;
            long rows = round.rowCount();
            partlyDelivered += rows > 0 && rows < allRows ? 1 : 0;
        }
        round.runToEnd();
    }

    /** Readings a millisecond apart and a little out of order, of which a few are late or cannot be read. */
    private void writeReadings(Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("at,device,level\n");
            for (int record = 0; record < RECORDS; record++) {
                long at = 100_000L + record - (random.nextInt(5_000) == 0 ? 20_000 : random.nextInt(500));
                String level = random.nextInt(5_000) == 0 ? "broken" : Integer.toString(random.nextInt(1_000));
                out.write(at + ",device-" + random.nextInt(DEVICES) + "," + level + "\n");
            }
        }
    }
}
