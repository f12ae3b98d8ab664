package fogline.engine.worker;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** The records that wait for a worker, oldest first, and those that pause between attempts. The pool's lock guards it. */
final class WorkQueue {
    private record Pause(long until, Ticket ticket) {}

    private final Deque<ClaimableJob> jobs = new ArrayDeque<>();
    private final PriorityQueue<Pause> pauses = new PriorityQueue<>(Comparator.comparingLong(Pause::until));
    private final PriorityQueue<Ticket> repeats = new PriorityQueue<>(
            Comparator.<Ticket>comparingLong(ticket -> ticket.claimable().order).thenComparingInt(Ticket::row));
    private long jobsAdded;

    /** The rows of all jobs. Only the first has any that are claimed. */
    private long rows;

    void add(Job job) {
        ClaimableJob claimable = new ClaimableJob(job, jobsAdded++);
        jobs.add(claimable);
        rows += claimable.records.size();
    }

    void pause(Ticket ticket, long until) {
        pauses.add(new Pause(until, ticket));
    }

    void endPauses(long now) {
        while (nextPauseEnd() <= now) {
            repeats.add(pauses.remove().ticket());
        }
    }

    long nextPauseEnd() {
        return pauses.isEmpty() ? Long.MAX_VALUE : pauses.element().until();
    }

    /** With {@code newFirst}, a repeat is given only if no record can have its first attempt. */
    @Nullable
    Ticket next(boolean newFirst) {
        if (newFirst || repeats.isEmpty()) {
            for (ClaimableJob claimable = openJob(); claimable != null; claimable = openJob()) {
                int row = claimable.claim();
                if (row != ClaimableJob.NONE) {
                    return new Ticket(claimable, row, 1);
                }
            }
        }
        return repeats.poll();
    }

    /** How many a worker could start now. */
    long ready() {
        ClaimableJob first = openJob();
        return repeats.size() + (first == null ? 0 : rows - first.records.size() + first.unclaimed());
    }

    int paused() {
        return pauses.size();
    }

    void clear() {
        jobs.clear();
        pauses.clear();
        repeats.clear();
        rows = 0;
    }

    private @Nullable ClaimableJob openJob() {
        while (!jobs.isEmpty()) {
            ClaimableJob first = jobs.element();
            if (first.canClaim()) {
                return first;
            }
            if (first.unclaimed() > 0) {
                return null;
            }
            rows -= jobs.remove().records.size();
        }
        return null;
    }
}
