package fogline.engine.worker;

import fogline.api.data.Batch;
import fogline.api.io.Reporter;
import fogline.api.task.Patience;
import fogline.api.task.TaskFailure;
import fogline.engine.value.BadValue;
import java.io.IOException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What becomes of a record after an attempt. It is called with no lock held. */
final class Outcomes {
    private static final double FIRST_PAUSE = 100e6;
    private static final double LONGEST_PAUSE = 5e9;
    private static final long LONGEST_HOLD = TimeUnit.MINUTES.toNanos(5);
    private static final long NOTABLE_HOLD = TimeUnit.SECONDS.toNanos(5);

    private final Crew crew;
    private final FailingSpell spell;
    private final Patience patience;
    private final Reporter reporter;
    private final Runnable afterAttempt;

    Outcomes(Crew crew, Patience patience, Reporter reporter, Runnable afterAttempt) {
        this.afterAttempt = afterAttempt;
        this.crew = crew;
        this.spell = new FailingSpell(reporter, System::nanoTime);
        this.patience = patience;
        this.reporter = reporter;
    }

    void succeeded(Ticket ticket, Batch result, long nanos, AttemptCounts tally) {
        afterAttempt.run();
        tally.answered(nanos);
        spell.answered();
        ticket.claimable().job.attempted(ticket.row(), ticket.number(), nanos, null);
        ticket.claimable().job.succeeded(ticket.row(), result);
    }

    /** Whatever else the attempt threw on being given up is a consequence, and not the cause. */
    void timedOut(Ticket ticket, @Nullable Throwable thrown, long nanos, AttemptCounts tally) {
        boolean isTold = thrown instanceof TaskFailure told && told.kind() == TaskFailure.Kind.TIMED_OUT;
        failed(
                ticket,
                isTold ? thrown : TaskFailure.timedOut("timed out: it took longer than its \"timeout\""),
                nanos,
                tally);
    }

    void failed(Ticket ticket, @Nullable Throwable thrown, long nanos, AttemptCounts tally) {
        afterAttempt.run();
        TaskFailure failure = asFailure(thrown);
        Job job = ticket.claimable().job;
        tally.failed(failure.kind(), nanos);
        spell.failed(failure);
        long hold = Math.min(failure.retryAfterNanos(), LONGEST_HOLD);
        if (failure.kind() == TaskFailure.Kind.OVERLOADED && crew.turnedAway(hold) && hold >= NOTABLE_HOLD) {
            reporter.notice("pausing for " + Math.round(hold / 1e9) + "s, as asked: " + failure.reason());
        }
        job.attempted(ticket.row(), ticket.number(), nanos, failure.reason());
        if (failure.kind() == TaskFailure.Kind.PERMANENT || ticket.number() > patience.retries()) {
            job.failed(ticket.row(), failure.reasonAfter(ticket.number()));
        } else {
            crew.repeat(ticket.again(), Math.max(hold, pauseAfter(ticket.number())));
        }
    }

    /** Ends the run. */
    void broke(Throwable cause) {
        if (!crew.isClosed()) {
            String what = cause instanceof OutOfMemoryError ? "a worker ran out of memory: " : "a worker failed: ";
            reporter.fail(cause instanceof IOException known ? known : new IOException(what + cause, cause));
        }
    }

    /** The jitter keeps records that failed together from coming back together. */
    private static long pauseAfter(int attempts) {
        double pause = Math.min(LONGEST_PAUSE, Math.scalb(FIRST_PAUSE, attempts - 1));
        return (long) (pause * ThreadLocalRandom.current().nextDouble(0.75, 1.25));
    }

    private static TaskFailure asFailure(@Nullable Throwable thrown) {
        if (thrown instanceof TaskFailure failure) {
            return failure;
        }
        return TaskFailure.permanent(
                thrown instanceof BadValue bad
                        ? bad.reason()
                        : thrown == null ? "the task returned null" : "threw " + thrown);
    }
}
