package fogline.cluster.message;

import fogline.api.data.Names;
import fogline.engine.journal.RunReport;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Runs as JSON. Times are ISO 8601, and what is absent is null. */
public final class RunJson {
    /** The most that a node lists. */
    public static final int MOST_LISTED = 10_000;

    private RunJson() {}

    public static String of(RunReport run) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("run", run.number());
        json.put("name", orNull(run.name()));
        json.put("outcome", Names.fold(run.outcome().name()));
        json.put("started_by", run.cause());
        json.put("source", run.step());
        json.put("where", orNull(run.place()));
        json.put("started", run.started().toString());
        json.put("ended", run.ended().map(Instant::toString).orElse(null));
        json.put("seconds", run.took().map(RunJson::seconds).orElse(null));
        json.put("steps", run.steps().stream().map(RunJson::of).toList());
        json.put(
                "rejects",
                run.failures().stream()
                        .map(failure -> JsonRecords.object(
                                "step", failure.step(), "time", failure.time().toString(), "reason", failure.reason()))
                        .toList());
        return JsonRecords.inOrder(json);
    }

    /** The reverse of {@link #of(RunReport)}. */
    public static RunReport read(JsonNode run) {
        return new RunReport(
                run.path("run").asLong(),
                text(run, "name"),
                text(run, "started_by"),
                text(run, "source"),
                text(run, "where"),
                Instant.parse(text(run, "started")),
                Optional.of(text(run, "ended")).filter(time -> !time.isEmpty()).map(Instant::parse),
                RunReport.Outcome.valueOf(text(run, "outcome").toUpperCase(Locale.ROOT)),
                run.path("steps").valueStream().map(RunJson::visit).toList(),
                run.path("rejects")
                        .valueStream()
                        .map(reject -> new RunReport.Failure(
                                text(reject, "step"), Instant.parse(text(reject, "time")), text(reject, "reason")))
                        .toList());
    }

    private static RunReport.Visit visit(JsonNode step) {
        Instant started = Instant.parse(text(step, "started"));
        return new RunReport.Visit(
                text(step, "step"),
                started,
                started.plus(took(step).orElse(Duration.ZERO)),
                step.path("records_in").asLong(),
                step.path("records_out").asLong(),
                step.path("branches").valueStream().map(JsonNode::asString).toList(),
                step.path("waiting").asBoolean(),
                step.path("attempts").valueStream().map(RunJson::attempt).toList());
    }

    private static RunReport.Try attempt(JsonNode attempt) {
        return new RunReport.Try(
                attempt.path("attempt").asInt(),
                Instant.parse(text(attempt, "started")),
                took(attempt),
                RunReport.Result.valueOf(text(attempt, "result").toUpperCase(Locale.ROOT)),
                text(attempt, "reason"),
                attempt.path("before_restart").asBoolean());
    }

    private static String text(JsonNode object, String key) {
        return object.hasNonNull(key) ? object.path(key).asString() : "";
    }

    private static Optional<Duration> took(JsonNode object) {
        return object.path("seconds")
                .decimalValueOpt()
                .map(seconds -> Duration.ofNanos(seconds.movePointRight(9).longValue()));
    }

    private static Map<String, Object> of(RunReport.Visit visit) {
        return JsonRecords.object(
                "step", visit.step(),
                "started", visit.first().toString(),
                "seconds", seconds(Duration.between(visit.first(), visit.last())),
                "records_in", visit.in(),
                "records_out", visit.out(),
                "branches", visit.branches(),
                "waiting", visit.waiting(),
                "attempts", visit.attempts().stream().map(RunJson::of).toList());
    }

    private static Map<String, @Nullable Object> of(RunReport.Try attempt) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("attempt", attempt.number());
        json.put("started", attempt.started().toString());
        json.put("seconds", attempt.took().map(RunJson::seconds).orElse(null));
        json.put("result", Names.fold(attempt.result().name()));
        json.put("reason", orNull(attempt.reason()));
        json.put("before_restart", attempt.undone());
        return json;
    }

    private static @Nullable String orNull(String text) {
        return text.isEmpty() ? null : text;
    }

    private static BigDecimal seconds(Duration duration) {
        return BigDecimal.valueOf(duration.toNanos() / 1000, 6);
    }
}
