package fogline.engine.buffer;

import static fogline.engine.buffer.Guarantee.AT_LEAST_ONCE;
import static fogline.engine.buffer.Guarantee.EXACTLY_ONCE;
import static fogline.engine.buffer.Heard.numbers;
import static fogline.engine.buffer.Heard.until;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.io.Custody;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutboxTest extends WithOutbox {
    @Test
    void recordsArriveExactlyOnceThroughCrashesAndFailures() throws IOException {
        SplittableRandom random = new SplittableRandom(7);
        SplittableRandom luck = random.split();
        other.mostRecords = 7;
        other.failsBeforeCommit = () -> luck.nextInt(15) == 0;
        other.failsAfterCommit = () -> luck.nextInt(15) == 0;
        capacity = 4 << 10;
        byte[] state = null;
        long covered = 0;
        for (int run = 0; run < 30; run++) {
            other.up = random.nextInt(4) > 0;
            try (Outbox outbox = open(state, EXACTLY_ONCE)) {
                state = checkpoint(outbox);
                for (long next = covered; random.nextInt(5) > 0; ) {
                    int count = 1 + random.nextInt(12);
                    write(outbox, LongStream.range(next, next + count).toArray());
                    next += count;
                    if (random.nextBoolean()) {
                        state = checkpoint(outbox);
                        covered = next;
                    }
                }
            }
            assertThat(other.values().size()).isLessThanOrEqualTo((int) covered);
        }
        other.up = true;
        settle(state, EXACTLY_ONCE);
        assertThat(other.values()).isEqualTo(numbers(0, covered)).hasSizeGreaterThan(200);
        assertThat(other.counts).hasSize(1);
        assertThat(other.parcels).allMatch(parcel -> parcel.end() - parcel.first() <= 7);
    }

    @Test
    void onceClosedItNeitherCountsInACheckpointNorFinishes() throws IOException {
        Outbox outbox = open(null, AT_LEAST_ONCE);
        write(outbox, 1);
        until(outbox::isSettled);
        outbox.close();

        assertThatThrownBy(() -> checkpoint(outbox)).isInstanceOf(IOException.class);
        assertThatThrownBy(outbox::finish).isInstanceOf(IOException.class);
    }

    @Test
    void aReplayedRecordKeepsItsIdAndAnotherNeverTakesIt() throws IOException {
        byte[] state;
        try (Outbox outbox = open(null, AT_LEAST_ONCE)) {
            state = checkpoint(outbox);
            write(outbox, 1, 2, 3);
            until(outbox::isSettled);
        }
        try (Outbox outbox = open(state, AT_LEAST_ONCE)) {
            write(outbox, 1);
            write(outbox, 2, 9, 3);
            until(outbox::isSettled);
        }
        assertThat(other.values()).containsExactly(1L, 2L, 3L, 1L, 2L, 9L, 3L);
        List<String> ids = other.ids();
        assertThat(ids.subList(3, 5)).isEqualTo(ids.subList(0, 2));
        assertThat(ids.subList(5, 7)).doesNotContainAnyElementsOf(ids.subList(0, 3));
    }

    @Test
    void noIdIsGivenTwiceThoughTheNoteOfItsUseWasLostWithAMachine(@TempDir Path kept) throws IOException {
        byte[] state;
        other.up = false;
        try (Outbox outbox = open(null, AT_LEAST_ONCE)) {
            write(outbox, 1);
            state = checkpoint(outbox);
        }
        Files.copy(folder.resolve("outbox/ledger"), kept.resolve("ledger"));
        Files.copy(folder.resolve("outbox/" + "0".repeat(19) + ".log"), kept.resolve("log"));
        other.up = true;
        try (Outbox outbox = open(state, AT_LEAST_ONCE)) {
            write(outbox, 2);
            until(outbox::isSettled);
        }
        Files.write(folder.resolve("outbox/ledger"), Files.readAllBytes(kept.resolve("ledger")));
        Files.write(folder.resolve("outbox/" + "0".repeat(19) + ".log"), Files.readAllBytes(kept.resolve("log")));
        heard.custody = new Custody() {
            @Override
            public boolean isBehind() {
                return true;
            }
        };
        try (Outbox outbox = open(state, AT_LEAST_ONCE)) {
            write(outbox, 9);
            until(outbox::isSettled);
        }
        assertThat(other.values()).containsExactly(1L, 2L, 1L, 9L);
        assertThat(other.ids().get(2)).isEqualTo(other.ids().get(0));
        assertThat(other.ids().get(3)).isNotIn(other.ids().subList(0, 2));
    }

    @Test
    void fallingBackRepeatsUnderANewStreamEvenAfterStartingOffline() throws IOException {
        byte[] state;
        try (Outbox outbox = open(null, EXACTLY_ONCE)) {
            write(outbox, 1);
            state = checkpoint(outbox);
            write(outbox, 2, 3);
            checkpoint(outbox);
            until(outbox::isSettled);
        }
        other.up = false;
        try (Outbox outbox = open(state, EXACTLY_ONCE)) {
            write(outbox, 4, 2, 3);
            state = checkpoint(outbox);
        }
        other.up = true;
        settle(state, EXACTLY_ONCE);
        assertThat(other.values()).containsExactly(1L, 2L, 3L, 4L, 2L, 3L);
        assertThat(other.ids()).doesNotHaveDuplicates();
        assertThat(heard.notices).anyMatch(notice -> notice.contains("may repeat"));
    }

    @ParameterizedTest
    @CsvSource({"0, 1 2 1 2 3", "1, 1 2 2 3", "99, 1 2 3"})
    void aCountThatDoesNotFitLosesNothing(long count, String expected) throws IOException {
        byte[] state;
        try (Outbox outbox = open(null, EXACTLY_ONCE)) {
            write(outbox, 1, 2);
            checkpoint(outbox);
            until(outbox::isSettled);
            other.up = false;
            write(outbox, 3);
            state = checkpoint(outbox);
        }
        other.counts.replaceAll((stream, had) -> count);
        other.up = true;
        settle(state, EXACTLY_ONCE);
        assertThat(other.values().stream().map(String::valueOf)).containsExactly(expected.split(" "));
        assertThat(other.counts).hasSize(2);
    }

    @Test
    void aFreshStartDeliversAllThatWaits() throws IOException {
        other.up = false;
        try (Outbox outbox = open(null, EXACTLY_ONCE)) {
            write(outbox, 1);
            checkpoint(outbox);
            write(outbox, 2);
            assertThat(heard.gauges.get("outbox_bytes").getAsLong()).isPositive();
        }
        other.up = true;
        settle(null, EXACTLY_ONCE);
        assertThat(other.values()).containsExactly(1L, 2L);
        assertThat(heard.gauges.get("outbox_bytes").getAsLong()).isZero();
    }

    @Test
    void afterAFinishedRunTheNextHasANewStream() throws IOException {
        for (int run = 0; run < 2; run++) {
            try (Outbox outbox = open(null, EXACTLY_ONCE)) {
                write(outbox, run);
                checkpoint(outbox);
                until(outbox::isSettled);
                outbox.finish();
            }
        }
        assertThat(other.values()).containsExactly(0L, 1L);
        assertThat(other.ids()).doesNotHaveDuplicates().allMatch(id -> id.endsWith("-0"));
        try (Log log = Log.open(folder.resolve("outbox"), capacity)) {
            assertThat(log.bytes()).isEqualTo(Segment.HEADER);
        }
    }

    @Test
    void theFieldsMayChangeOnlyWhenNothingWaits() throws IOException {
        Schema renamed = new Schema(List.of(new Field("w", Type.LONG)), null);
        other.up = false;
        byte[] state;
        try (Outbox outbox = open(null, EXACTLY_ONCE)) {
            write(outbox, 1);
            state = checkpoint(outbox);
        }
        assertThatThrownBy(() -> open(state, EXACTLY_ONCE, renamed, other.courier()))
                .isInstanceOf(IOException.class)
                .hasMessageContainingAll("[v: long]", "[w: long]");
        other.up = true;
        settle(state, EXACTLY_ONCE);
        open(state, EXACTLY_ONCE, renamed, other.courier()).close();
        assertThat(other.values()).containsExactly(1L);
    }
}
