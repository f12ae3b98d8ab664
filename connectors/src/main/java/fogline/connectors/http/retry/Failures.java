package fogline.connectors.http.retry;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;

/** Decides the pause before each new connection, from what the server asks and the failures so far, counted by kind. */
public final class Failures {
    /** A server may send a notice of an error and hang up, so a connection has worked only if it lasts this long. */
    private static final Duration STEADY = Duration.ofSeconds(10);

    private static final Duration USUAL_AFTER_END = Duration.ofMillis(500);
    private static final Duration LEAST_AFTER_END = Duration.ofMillis(10);

    private final Backoff backoff;
    private final LongSupplier nanoClock;
    private Duration retry = USUAL_AFTER_END;
    private long connectedAt;
    private boolean heard;
    private int network;
    private int errors;
    private int rateLimits;
    private long refusals;

    public Failures(Backoff backoff, LongSupplier nanoClock) {
        this.backoff = backoff;
        this.nanoClock = nanoClock;
    }

    public void connected() {
        forgiveIfSteady();
        connectedAt = nanoClock.getAsLong();
    }

    public void heard() {
        heard = true;
        errors = 0;
        rateLimits = 0;
        refusals = 0;
    }

    /** Notes a whole answer to a request that is meant to be short. */
    public void answered() {
        network = 0;
    }

    /** Notes the pause that a server of events wants before any new connection. */
    public void retryAfter(Duration pause) {
        retry = pause;
    }

    /** Counts a stream that the server has ended as a broken one, and gives the pause before the next. */
    public Duration ended() {
        forgiveIfSteady();
        return Collections.max(List.of(retry, LEAST_AFTER_END, backoff.network().after(network++)));
    }

    /** Counts a failure, and gives the least pause before the next attempt; empty if there is to be none. */
    public Optional<Duration> add(IOException failure) {
        forgiveIfSteady();
        Duration asked = retry.compareTo(USUAL_AFTER_END) > 0 ? retry : Duration.ZERO;
        if (!(failure instanceof ErrorStatus status)) {
            return longer(asked, backoff.network().after(network++));
        }
        refusals = status.isRefusal() ? refusals + 1 : 0;
        if (refusals >= backoff.mostRefusals()) {
            return Optional.empty();
        } else if (status.isRateLimit() && status.asked().isZero()) {
            return Optional.of(backoff.rateLimit().after(rateLimits++));
        }
        return longer(
                status.asked().isZero() ? asked : status.asked(),
                backoff.error().after(errors++));
    }

    /** Whether more failures like the last would end the run. */
    public boolean mayGiveUp() {
        return refusals > 0 && backoff.mostRefusals() < Long.MAX_VALUE;
    }

    private void forgiveIfSteady() {
        if (heard && nanoClock.getAsLong() - connectedAt >= STEADY.toNanos()) {
            network = 0;
        }
        heard = false;
    }

    private static Optional<Duration> longer(Duration one, Duration other) {
        return Optional.of(Collections.max(List.of(one, other)));
    }
}
