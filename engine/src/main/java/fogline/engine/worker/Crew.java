package fogline.engine.worker;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Hands a pool's records to its workers. It owns the pool's one lock.
 *
 * <p>One worker at a time is called up, from the idle ones or as a new thread, and calls up the next if a record and a
 * seat are left. So threads are made only for work that is there.
 */
final class Crew {
    private static final long IDLE_NANOS = TimeUnit.SECONDS.toNanos(10);
    private static final long SHORTEST_WITHDRAWAL = 10_000_000;
    private static final long LONGEST_WITHDRAWAL = 1_000_000_000;

    private final ReentrantLock lock = new ReentrantLock();
    private final Condition alarm = lock.newCondition();
    private final Condition departure = lock.newCondition();
    private final long born = System.nanoTime();
    private final WorkQueue queue = new WorkQueue();
    private final ConcurrencyLimit seats;
    private final Supplier<Worker> recruit;
    private final Runnable startTimer;
    private final Set<Worker> workers = new HashSet<>();

    /** The one that worked last comes first, so that those that are not needed run out their time. */
    private final Deque<Condition> idle = new ArrayDeque<>();

    private AttemptCounts tally = new AttemptCounts();
    private @Nullable Condition called;
    private boolean oneIsStarting;
    private boolean hasTimer;
    private long alarmAt;
    private long usualNanos;
    private long crowdedUntil;
    private long noThreadsUntil;
    private volatile boolean closed;

    /** Each of the two starts a thread. */
    Crew(double size, Supplier<Worker> recruit, Runnable startTimer) {
        this.startTimer = startTimer;
        this.seats = new ConcurrencyLimit(size);
        this.recruit = recruit;
    }

    long now() {
        return System.nanoTime() - born;
    }

    boolean isClosed() {
        return closed;
    }

    void add(Job job) {
        change(() -> queue.add(job));
    }

    void wake() {
        change(() -> {});
    }

    void resize(double size) {
        change(() -> seats.resize(size));
    }

    void setShut(boolean shut) {
        change(() -> seats.setShut(shut));
    }

    void repeat(Ticket ticket, long pauseNanos) {
        change(() -> queue.pause(ticket, now() + pauseNanos));
    }

    /**
     * A refusal comes at once, so a seat too many would spend the attempts of all waiting records in no time. It is
     * withdrawn for two usual attempts, unless the whole pool is asked to hold.
     *
     * @return whether a hold begins
     */
    boolean turnedAway(long holdNanos) {
        return locked(() -> {
            boolean begins = holdNanos > 0 && !seats.isHeld();
            if (holdNanos > 0) {
                seats.hold(holdNanos);
            } else {
                long nanos = Math.min(Math.max(2 * usualNanos, SHORTEST_WITHDRAWAL), LONGEST_WITHDRAWAL);
                seats.withdraw(nanos);
                crowdedUntil = now() + 2 * nanos;
            }
            return begins;
        });
    }

    /** A new worker's first ticket; null if it is not needed. */
    @Nullable
    Ticket arrive() {
        return locked(() -> {
            oneIsStarting = false;
            return await(false);
        });
    }

    /** Ends a worker's turn, and waits for its next ticket; null if it is no longer needed. */
    @Nullable
    Ticket next(AttemptCounts turn) {
        return locked(() -> {
            leaveSeat(turn);
            return await(turn.answered == turn.all());
        });
    }

    /** Frees the seat of an abandoned attempt. */
    void vacate(AttemptCounts turn) {
        change(() -> leaveSeat(turn));
    }

    void depart(Worker worker) {
        change(() -> {
            workers.remove(worker);
            departure.signalAll();
            alarm.signal();
        });
    }

    int running() {
        return locked(seats::taken);
    }

    List<Worker> workers() {
        return locked(() -> List.copyOf(workers));
    }

    /** The attempts are those that have ended since the last call. */
    Workload workload() {
        return locked(() -> {
            AttemptCounts ended = tally;
            tally = new AttemptCounts();
            return new Workload(
                    queue.ready(), queue.paused(), seats.taken(), seats.takenNanos(), seats.isHeld(), ended);
        });
    }

    /** Until this time, starts whatever waits only for time to pass. False if the timer is no longer needed. */
    boolean keepTimeUntil(long end) throws InterruptedException {
        lock.lock();
        try {
            for (long now = catchUp(); !closed; now = catchUp()) {
                callUp();
                hasTimer = needsTimer();
                if (!hasTimer || now >= end) {
                    return hasTimer;
                }
                alarmAt = Math.min(end, nextEvent());
                alarm.awaitNanos(alarmAt - now);
            }
            return false;
        } finally {
            lock.unlock();
        }
    }

    void close() {
        change(() -> {
            closed = true;
            queue.clear();
            idle.forEach(Condition::signal);
            alarm.signal();
        });
    }

    void awaitDepartures(long nanos) throws InterruptedException {
        lock.lock();
        try {
            for (long left = nanos; left > 0 && !workers.isEmpty(); ) {
                left = departure.awaitNanos(left);
            }
        } finally {
            lock.unlock();
        }
    }

    private void leaveSeat(AttemptCounts turn) {
        seats.leave(turn.overloaded > 0);
        tally.add(turn);
        if (turn.answered > 0) {
            usualNanos += (long) (turn.seconds * 1e9 / turn.answered - usualNanos) / 4;
        }
    }

    /** While the other side is crowded, repeats are left to workers that it has just served: for those it has room. */
    private @Nullable Ticket await(boolean wasServed) {
        for (boolean served = wasServed; !closed; served = false) {
            long now = catchUp();
            Ticket ticket = seats.hasFree() ? queue.next(!served && now < crowdedUntil) : null;
            if (ticket != null) {
                seats.take();
            }
            callUp();
            if (ticket != null || !waitToBeCalled()) {
                return ticket;
            }
        }
        return null;
    }

    /** False if nobody has needed it for a long time. */
    private boolean waitToBeCalled() {
        Condition call = lock.newCondition();
        idle.push(call);
        long end = now() + IDLE_NANOS;
        while (!call.equals(called) && !closed && now() < end) {
            try {
                call.awaitNanos(end - now());
            } catch (InterruptedException stray) {
                // A task has interrupted the thread after its attempt, which has no meaning now.
            }
        }
        if (!call.equals(called)) {
            idle.removeLastOccurrence(call);
            return false;
        }
        called = null;
        return true;
    }

    private void callUp() {
        if (called == null && !oneIsStarting && !closed && seats.hasFree() && queue.ready() > 0) {
            if (idle.isEmpty()) {
                startWorker();
            } else {
                called = idle.pop();
                called.signal();
            }
        }
        if (!hasTimer && needsTimer()) {
            startTimer.run();
            hasTimer = true;
        } else if (nextEvent() < alarmAt) {
            alarm.signal();
        }
    }

    private boolean needsTimer() {
        return !closed && (!workers.isEmpty() || nextEvent() != Long.MAX_VALUE);
    }

    /** A container may allow only so many threads. Those that there are then carry on. */
    private void startWorker() {
        try {
            if (workers.isEmpty() || now() >= noThreadsUntil) {
                workers.add(recruit.get());
                oneIsStarting = true;
            }
        } catch (OutOfMemoryError noThread) {
            if (workers.isEmpty()) {
                throw noThread;
            }
            noThreadsUntil = now() + IDLE_NANOS;
        }
    }

    private long nextEvent() {
        return Math.min(queue.nextPauseEnd(), seats.nextOpening());
    }

    private long catchUp() {
        long now = now();
        seats.advance(now);
        queue.endPauses(now);
        return now;
    }

    private void change(Runnable change) {
        locked(() -> {
            change.run();
            callUp();
            return true;
        });
    }

    private <T extends @Nullable Object> T locked(Supplier<T> action) {
        lock.lock();
        try {
            catchUp();
            return action.get();
        } finally {
            lock.unlock();
        }
    }
}
