package fogline.connectors.http.retry;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads from a response's headers how long the server wants to be left alone. */
public final class AskedPause {
    private static final Duration LONGEST = Duration.ofHours(1);

    /** A reset past this is a time in seconds since 1970, and any other is a number of seconds from now. */
    private static final long SEPTEMBER_2001 = 1_000_000_000;

    /** As X, Mastodon and the IETF's draft spell it. */
    private static final List<String> PREFIXES = List.of("X-Rate-Limit-", "X-RateLimit-", "RateLimit-");

    private AskedPause() {}

    /** What {@code Retry-After} says. */
    public static Optional<Duration> retryAfter(Function<String, Optional<String>> headers) {
        return pause("Retry-After", headers, Long.MAX_VALUE);
    }

    /** The time until a limit that is used up is reset. A server may answer 429 for other reasons while some is left. */
    public static Optional<Duration> untilReset(Function<String, Optional<String>> headers) {
        return PREFIXES.stream()
                .filter(prefix ->
                        headers.apply(prefix + "Remaining").orElse("0").equals("0"))
                .flatMap(prefix -> pause(prefix + "Reset", headers, SEPTEMBER_2001).stream())
                .findFirst();
    }

    /** A time counts from the server's own date, since a gateway's clock may be wrong. */
    private static Optional<Duration> pause(String name, Function<String, Optional<String>> headers, long mostSeconds) {
        Instant now = headers.apply("Date").flatMap(AskedPause::date).orElseGet(Instant::now);
        return headers.apply(name)
                .flatMap(text -> text.matches("\\d{1,18}")
                        ? Optional.of(Long.parseLong(text))
                                .map(seconds -> Duration.ofSeconds(
                                        seconds > mostSeconds ? seconds - now.getEpochSecond() : seconds))
                        : date(text).map(then -> Duration.between(now, then)))
                .filter(pause -> !pause.isNegative() && !pause.isZero())
                .map(pause -> Collections.min(List.of(pause, LONGEST)));
    }

    private static Optional<Instant> date(String text) {
        DateTimeFormatter layout = text.matches("\\d{4}-.*")
                ? DateTimeFormatter.ISO_OFFSET_DATE_TIME
                : DateTimeFormatter.RFC_1123_DATE_TIME;
        try {
            return Optional.of(layout.parse(text, Instant::from));
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }
}
