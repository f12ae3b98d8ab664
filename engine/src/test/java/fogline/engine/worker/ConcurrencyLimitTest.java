package fogline.engine.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.PriorityQueue;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConcurrencyLimitTest {
    private static final long MILLIS = 1_000_000;

    @ParameterizedTest
    @CsvSource({"0.25, 1", "0.25, 700", "1.7, 1", "1.7, 700", "3, 40", "6.8, 40"})
    void onAverageAsManySeatsAreTakenAsTheSizeSays(double size, long attemptMillis) {
        ConcurrencyLimit seats = new ConcurrencyLimit(size);
        PriorityQueue<Long> ends = new PriorityQueue<>();
        long length = 2000 * attemptMillis * MILLIS;
        long now = 0;
        while (now < length) {
            seats.advance(now);
            while (!ends.isEmpty() && ends.element() <= now) {
                ends.remove();
                seats.leave(false);
            }
            while (seats.hasFree()) {
                seats.take();
                ends.add(now + attemptMillis * MILLIS);
            }
            assertThat(seats.taken()).isLessThanOrEqualTo((int) Math.ceil(size));
            now = Math.min(seats.nextOpening(), ends.isEmpty() ? Long.MAX_VALUE : ends.element());
        }
        seats.advance(now);

        assertThat((double) seats.takenNanos() / now).isCloseTo(size, Percentage.withPercentage(3));
    }

    @Test
    void afterAHoldTheSeatsDoubleWithEachRound() {
        ConcurrencyLimit seats = new ConcurrencyLimit(6);
        seats.hold(1000 * MILLIS);
        assertThat(round(seats)).isZero();

        seats.advance(seats.nextOpening());

        assertThat(List.of(round(seats), round(seats), round(seats), round(seats)))
                .containsExactly(1, 2, 4, 6);
    }

    @Test
    void aWithdrawnSeatComesBack() {
        ConcurrencyLimit seats = new ConcurrencyLimit(3);
        seats.withdraw(10 * MILLIS);
        assertThat(round(seats)).isEqualTo(2);

        seats.advance(seats.nextOpening());

        assertThat(round(seats)).isEqualTo(3);
    }

    private static int round(ConcurrencyLimit seats) {
        while (seats.hasFree()) {
            seats.take();
        }
        int taken = seats.taken();
        while (seats.taken() > 0) {
            seats.leave(false);
        }
        return taken;
    }
}
