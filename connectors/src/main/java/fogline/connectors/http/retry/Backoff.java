package fogline.connectors.http.retry;

import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Quantities;
import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * The pauses that a source keeps between attempts, beyond the short ones of any outage.
 *
 * @param mostRefusals how many answers of 401 or 403 in a row end the run
 */
public record Backoff(Pauses network, Pauses error, Pauses rateLimit, long mostRefusals) {
    /** Pauses that double from the first to the longest, in nanoseconds. */
    record Pauses(long first, long longest) {
        static final Shape<Pauses> SHAPE = Shapes.listOf(Quantities.DURATION)
                .where(
                        both -> both.size() == 2 && both.get(0) <= both.get(1),
                        "write the first pause and the longest, such as [5s, 320s].")
                .map(both -> new Pauses(both.get(0), both.get(1)));

        Duration after(int earlierFailures) {
            return Duration.ofNanos((long) Math.min((double) longest, Math.scalb((double) first, earlierFailures)));
        }
    }

    private static final Option<Pauses> NETWORK = Option.optional(
            "network", Pauses.SHAPE, "After a connection that failed, broke or was ended by the server.");
    private static final Option<Pauses> ERROR =
            Option.optional("error", Pauses.SHAPE, "After a status that is an error.");
    private static final Option<Pauses> RATE_LIMIT =
            Option.optional("rate_limit", Pauses.SHAPE, "After a 429 that does not say how long to wait.");
    private static final Option<Options> BACKOFF = Option.optional(
            "backoff",
            Shapes.group(Declaration.of("backoff", "The first and the longest pause, by the kind of failure.")
                    .takes(NETWORK, ERROR, RATE_LIMIT)),
            "Longer pauses between attempts than the usual 100ms to 5s, which double from the first to the longest:"
                    + " `{network: [250ms, 16s], error: [5s, 320s]}`. `rate_limit`, `[1m, 15m]` by default, is for a 429"
                    + " with neither `Retry-After` nor a header that says when the limit is reset.");
    private static final Option<Long> REFUSALS = Option.optional(
            "refusals",
            Quantities.COUNT,
            "How many answers of 401 or 403 in a row end the run. With `token` it is 3; otherwise there is no limit.");
    public static final List<Option<?>> OPTIONS = List.of(BACKOFF, REFUSALS);

    private static final Pauses USUAL = new Pauses(0, 0);
    private static final Pauses USUAL_RATE_LIMIT =
            new Pauses(TimeUnit.MINUTES.toNanos(1), TimeUnit.MINUTES.toNanos(15));

    public static Backoff of(Options options, boolean hasToken) {
        Optional<Options> given = options.find(BACKOFF);
        return new Backoff(
                given.flatMap(each -> each.find(NETWORK)).orElse(USUAL),
                given.flatMap(each -> each.find(ERROR)).orElse(USUAL),
                given.flatMap(each -> each.find(RATE_LIMIT)).orElse(USUAL_RATE_LIMIT),
                options.find(REFUSALS).orElse(hasToken ? 3 : Long.MAX_VALUE));
    }
}
