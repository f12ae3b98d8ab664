package fogline.connectors.http.retry;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailuresTest {
    private long now;
    private final Failures failures =
            new Failures(new Backoff(seconds(1, 16), seconds(5, 320), seconds(60, 960), 3), () -> now);

    @Test
    void eachKindOfFailureHasItsOwnDoublingPauses() {
        assertThat(pauses(new IOException(), 6)).containsExactly(1L, 2L, 4L, 8L, 16L, 16L);
        assertThat(pauses(status(503, 0), 8)).containsExactly(5L, 10L, 20L, 40L, 80L, 160L, 320L, 320L);
        assertThat(pauses(status(429, 0), 3)).containsExactly(60L, 120L, 240L);
        assertThat(pauses(new IOException(), 5000)).containsOnly(16L);
        failures.heard();
        assertThat(pauses(status(429, 7), 2)).containsExactly(7L, 10L);
    }

    @Test
    void onlyRefusalsInARowEndIt() {
        assertThat(pauses(status(401, 0), 2)).hasSize(2);
        failures.heard();
        assertThat(pauses(status(403, 0), 3)).hasSize(2);
    }

    @Test
    void onlyAConnectionThatLastsStartsThePausesAgain() {
        assertThat(IntStream.of(0, 0, 9, 0, 10, 0).mapToObj(lasted -> {
                    failures.connected();
                    failures.heard();
                    now += TimeUnit.SECONDS.toNanos(lasted);
                    return failures.ended().toSeconds();
                }))
                .containsExactly(1L, 2L, 4L, 8L, 1L, 2L);
        failures.connected();
        failures.heard();
        assertThat(pauses(new IOException(), 1)).containsExactly(4L);
        failures.answered();
        assertThat(pauses(new IOException(), 1)).containsExactly(1L);
    }

    @Test
    void theRetryOfEventsHoldsUnlessAStatusSaysOtherwise() {
        failures.retryAfter(Duration.ofSeconds(30));
        assertThat(failures.ended()).hasSeconds(30);
        assertThat(pauses(new IOException(), 1)).containsExactly(30L);
        assertThat(pauses(status(503, 0), 1)).containsExactly(30L);
        assertThat(pauses(status(503, 12), 1)).containsExactly(12L);
    }

    @ParameterizedTest
    @CsvSource({
        "X-Rate-Limit-, 0, 1740981690, 90",
        "X-RateLimit-, 0, 2025-03-03T06:05:00.000000Z, 300",
        "RateLimit-, 0, 30, 30",
        "X-Rate-Limit-, 49, 1740981690, 0",
        "X-Rate-Limit-, 0, 1740981000, 0",
        "X-Rate-Limit-, 0, 999999999999999999, 3600",
        "X-Rate-Limit-, 0, soon, 0"
    })
    void resetCountsFromTheServersDate(String prefix, String remaining, String reset, long seconds) {
        Map<String, String> headers = Map.of(
                "Date", "Mon, 03 Mar 2025 06:00:00 GMT", prefix + "Remaining", remaining, prefix + "Reset", reset);
        assertThat(AskedPause.untilReset(name -> Optional.ofNullable(headers.get(name)))
                        .orElse(Duration.ZERO))
                .hasSeconds(seconds);
    }

    private List<Long> pauses(IOException failure, int times) {
        return IntStream.range(0, times)
                .boxed()
                .flatMap(each -> failures.add(failure).stream())
                .map(Duration::toSeconds)
                .toList();
    }

    private static ErrorStatus status(int status, long askedSeconds) {
        return new ErrorStatus("", status, Duration.ofSeconds(askedSeconds));
    }

    private static Backoff.Pauses seconds(long first, long longest) {
        return new Backoff.Pauses(TimeUnit.SECONDS.toNanos(first), TimeUnit.SECONDS.toNanos(longest));
    }
}
