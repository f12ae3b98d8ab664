package fogline.engine.worker;

import fogline.api.task.Attempt;
import fogline.engine.usage.Consumption;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An attempt on a worker's thread, which other threads may give up. */
final class RunningAttempt implements Attempt {
    /** It only ever moves down this list. */
    enum State {
        RUNNING,
        GIVEN_UP,
        /** The pool no longer waits for it, and drops its result. */
        ABANDONED,
        ENDED
    }

    final Ticket ticket;
    final long start;
    private final Thread thread = Thread.currentThread();
    private final Consumption consumption;
    private State state = State.RUNNING;
    private long givenUpAt;
    private @Nullable List<Runnable> onGiveUp;
    private @Nullable List<Runnable> onEnd;

    RunningAttempt(Ticket ticket, long start, Consumption consumption) {
        this.ticket = ticket;
        this.start = start;
        this.consumption = consumption;
    }

    @Override
    public int number() {
        return ticket.number();
    }

    @Override
    public String id() {
        return ticket.claimable().job.id(ticket.row());
    }

    @Override
    public synchronized void runsIn(ProcessHandle program) {
        if (state != State.ENDED) {
            onEnd = with(onEnd, consumption.watch(program.pid()));
        }
    }

    @Override
    public synchronized void onGiveUp(Runnable action) {
        if (state == State.RUNNING) {
            onGiveUp = with(onGiveUp, action);
        } else if (state != State.ENDED) {
            action.run();
        }
    }

    /** Gives the time at which it was first given up. */
    synchronized long giveUp(long now) {
        if (state == State.RUNNING) {
            state = State.GIVEN_UP;
            givenUpAt = now;
            thread.interrupt();
            runAll(onGiveUp);
        }
        return givenUpAt;
    }

    /** Whether it was still running. If so, its outcome is now the caller's to report. */
    synchronized boolean abandon() {
        if (state != State.GIVEN_UP) {
            return false;
        }
        state = State.ABANDONED;
        return true;
    }

    /** For its own thread, which no interrupt reaches after this. Gives the state until now. */
    synchronized State end() {
        State before = state;
        state = State.ENDED;
        Thread.interrupted();
        runAll(onEnd);
        return before;
    }

    private static List<Runnable> with(@Nullable List<Runnable> actions, Runnable action) {
        List<Runnable> all = actions == null ? new ArrayList<>(1) : actions;
        all.add(action);
        return all;
    }

    private static void runAll(@Nullable List<Runnable> actions) {
        if (actions != null) {
            actions.forEach(Runnable::run);
        }
    }
}
