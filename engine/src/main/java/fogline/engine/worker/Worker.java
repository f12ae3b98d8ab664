package fogline.engine.worker;

import fogline.api.data.Batch;
import fogline.api.task.Task;
import fogline.api.task.TaskFailure;
import fogline.engine.usage.Consumption;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One thread of a pool. */
final class Worker implements Runnable {
    /** How long it goes from record to record before it asks the pool again. So cheap tasks share the cost of a lock. */
    private static final long TURN_NANOS = 1_000_000;

    private final Crew crew;
    private final Task task;
    private final Outcomes outcomes;
    private final Consumption consumption;
    private volatile @Nullable RunningAttempt current;

    /** Also the start of the next attempt of a turn, which saves reading the clock. */
    private long lastEnd;

    Worker(Crew crew, Task task, Outcomes outcomes, Consumption consumption) {
        this.crew = crew;
        this.task = task;
        this.outcomes = outcomes;
        this.consumption = consumption;
    }

    @Nullable
    RunningAttempt current() {
        return current;
    }

    @Override
    public void run() {
        Runnable leave = consumption.enrol();
        try {
            for (Ticket ticket = crew.arrive(); ticket != null; ) {
                AttemptCounts tally = new AttemptCounts();
                ticket = takeTurn(ticket, tally) ? crew.next(tally) : null;
            }
        } catch (IOException | RuntimeException | Error e) {
            outcomes.broke(e);
        } finally {
            leave.run();
            crew.depart(this);
        }
    }

    /** Whether it still has its seat. */
    private boolean takeTurn(Ticket first, AttemptCounts tally) throws IOException {
        long now = crew.now();
        long end = now + TURN_NANOS;
        for (Ticket ticket = first; attempt(ticket, now, tally); ) {
            now = lastEnd;
            boolean goesOn = now < end && ticket.number() == 1 && tally.answered == tally.all();
            int row = goesOn ? ticket.claimable().claim() : ClaimableJob.NONE;
            if (row == ClaimableJob.NONE) {
                return true;
            }
            ticket = new Ticket(ticket.claimable(), row, 1);
        }
        return false;
    }

    private boolean attempt(Ticket ticket, long start, AttemptCounts tally) throws IOException {
        RunningAttempt attempt = new RunningAttempt(ticket, start, consumption);
        current = attempt;
        Batch result = null;
        Throwable thrown = null;
        try {
            // Whoever closes the pool has either seen this attempt, or is seen here.
            if (!crew.isClosed()) {
                result = task.attempt(ticket.claimable().records.slice(ticket.row(), ticket.row() + 1), attempt);
            }
        } catch (TaskFailure | IOException | InterruptedException | RuntimeException | StackOverflowError e) {
            thrown = e;
        }
        RunningAttempt.State state = attempt.end();
        current = null;
        if (state == RunningAttempt.State.ABANDONED || crew.isClosed()) {
            return false;
        }
        lastEnd = crew.now();
        long nanos = lastEnd - start;
        if (state == RunningAttempt.State.GIVEN_UP) {
            outcomes.timedOut(ticket, thrown, nanos, tally);
        } else if (result != null) {
            outcomes.succeeded(ticket, result, nanos, tally);
        } else if (thrown instanceof IOException fatal) {
            throw fatal;
        } else if (!(thrown instanceof Stopping)) {
            outcomes.failed(ticket, thrown, nanos, tally);
        }
        return true;
    }
}
