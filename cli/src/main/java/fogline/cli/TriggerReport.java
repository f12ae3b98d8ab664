package fogline.cli;

import fogline.api.data.Names;
import fogline.engine.flow.Flow;
import fogline.engine.journal.RunReport;
import fogline.engine.trigger.Request;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * How a run by hand ended.
 *
 * @param rejects where the user finds them
 * @param handed whether the flow's own process had it
 * @param failures why records were rejected, where that has not been shown already
 */
record TriggerReport(String flow, String rejects, String run, boolean handed, Outcome outcome, List<String> failures) {
    private static final int MOST_FAILURES = 3;

    enum Outcome {
        DONE("is done", ExitStatus.DONE),
        FAILED("had rejects", ExitStatus.REJECTS),
        TAKEN("was taken by the running flow, whose journal does not follow it", ExitStatus.DONE),
        UNFINISHED("is not over, since the flow was stopped. It goes on when the flow is run again", ExitStatus.FAILED);

        private final String phrase;
        private final int status;

        Outcome(String phrase, int status) {
            this.phrase = phrase;
            this.status = status;
        }
    }

    static TriggerReport of(Flow flow, Request request, boolean handed, Outcome outcome) {
        return new TriggerReport(flow.name(), RunSummary.rejectsOf(flow), request.id(), handed, outcome, List.of());
    }

    TriggerReport with(Outcome other) {
        return new TriggerReport(flow, rejects, run, handed, other, failures);
    }

    /** As the journal has it. Gives nothing while the run goes on. */
    Optional<TriggerReport> endedAs(RunReport journalled) throws IOException {
        List<String> reasons = journalled.failures().stream()
                .limit(MOST_FAILURES)
                .map(failure -> ("step \"" + failure.step() + "\": " + failure.reason()).replaceAll("\\p{Cc}", " "))
                .toList();
        return switch (journalled.outcome()) {
            case RUNNING, INTERRUPTED -> Optional.empty();
            case DONE -> Optional.of(with(Outcome.DONE));
            case FAILED -> Optional.of(new TriggerReport(flow, rejects, run, handed, Outcome.FAILED, reasons));
            case ABANDONED -> throw new IOException("the flow started afresh before run " + run + " was over");
        };
    }

    int status() {
        return outcome.status;
    }

    String line(Duration time) {
        boolean over = outcome == Outcome.DONE || outcome == Outcome.FAILED;
        return flow + ": run " + run + " " + outcome.phrase
                + (over ? (handed ? " in the running flow" : "") + ", after " + RunSummary.seconds(time) : "")
                + (outcome == Outcome.FAILED ? "; see " + rejects : "")
                + failures.stream().map(failure -> "\n  " + failure).collect(Collectors.joining());
    }

    String json(Duration time) {
        return Json.line(Json.object(
                "flow",
                flow,
                "run",
                run,
                "handed_over",
                handed,
                "outcome",
                Names.fold(outcome.name()),
                "failures",
                failures,
                "seconds",
                time.toMillis() / 1000.0));
    }
}
