package fogline.engine.worker;

import fogline.api.io.Reporter;
import fogline.engine.sizing.Sizer;
import java.io.IOException;

/**
 * A pool's one timer, which runs only while it has workers or pauses. An attempt sets no timer of its own: any that
 * starts after an inspection has its whole time-out ahead, so the next inspection is due when the oldest attempt's time is up.
 */
final class PoolTimer implements Runnable {
    /** How long an attempt has to give up, before its seat goes to another worker. */
    private static final long GRACE_NANOS = 1_000_000_000;

    private static final long LONGEST_TIMEOUT = Long.MAX_VALUE / 4;

    private final Crew crew;
    private final Outcomes outcomes;
    private final Reporter reporter;
    private final long timeout;
    private boolean hasWarned;

    PoolTimer(Crew crew, Outcomes outcomes, long timeoutNanos, Reporter reporter) {
        this.crew = crew;
        this.outcomes = outcomes;
        this.timeout = Math.min(timeoutNanos, LONGEST_TIMEOUT);
        this.reporter = reporter;
    }

    @Override
    public void run() {
        try {
            for (boolean needed = true; needed; ) {
                needed = crew.keepTimeUntil(inspect());
            }
        } catch (IOException | InterruptedException | RuntimeException | Error e) {
            outcomes.broke(e);
        }
    }

    /** Gives the time of the next inspection. */
    private long inspect() throws IOException {
        long now = crew.now();
        long next = now + timeout;
        int stuck = 0;
        for (Worker worker : crew.workers()) {
            RunningAttempt attempt = worker.current();
            if (attempt == null) {
                continue;
            }
            if (now < attempt.start + timeout) {
                next = Math.min(next, attempt.start + timeout);
                continue;
            }
            long graceEnd = attempt.giveUp(now) + GRACE_NANOS;
            if (now < graceEnd) {
                next = Math.min(next, graceEnd);
            } else {
                stuck++;
                abandon(attempt, now);
            }
        }
        if (stuck > Sizer.MOST_WORKERS) {
            throw new IOException(stuck + " attempts still run long after their \"timeout\", and each holds a thread."
                    + " The step's code must end when its thread is interrupted.");
        }
        return next;
    }

    private void abandon(RunningAttempt attempt, long now) {
        if (!attempt.abandon() || crew.isClosed()) {
            return;
        }
        if (!hasWarned) {
            hasWarned = true;
            reporter.notice(
                    "an attempt did not stop at its \"timeout\"; it is left running, and its result is ignored");
        }
        AttemptCounts tally = new AttemptCounts();
        outcomes.timedOut(attempt.ticket, null, now - attempt.start, tally);
        crew.vacate(tally);
    }
}
