package fogline.engine.backlog;

import java.util.concurrent.atomic.AtomicLong;

/** How far the workers may run ahead of the oldest record in hand, so that the results behind it stay within a limit. */
final class RunAheadLimit {
    private static final long SMALL_BYTES = 1 << 10;

    /** Results that only wait for the host. More would gain nothing, and the collector would have to copy them. */
    private static final long UNCOLLECTED_BYTES = 1 << 20;

    private final long limit;
    private final AtomicLong held = new AtomicLong();

    /** About the size of the latest results, by which room is kept for those still being worked out. */
    private volatile long typical;

    private volatile long oldest;
    private volatile boolean halted;
    private volatile boolean hostIsDue;

    RunAheadLimit(long limit) {
        this.limit = limit;
    }

    /** A position counts records in the order of their arrival. The oldest always may, since all else waits for it. */
    boolean mayStart(long position) {
        long ahead = position - oldest;
        long most = hostIsDue ? Math.min(limit, UNCOLLECTED_BYTES) : limit;
        return !halted && (ahead <= 0 || (held.get() < most && ahead * typical < limit));
    }

    void hold(long bytes) {
        held.addAndGet(bytes);
        long before = typical;
        // Writing for every small result would cost more than a cheap function does.
        if (Math.abs(bytes - before) > SMALL_BYTES) {
            typical = (before + bytes) / 2;
        }
    }

    /** The results before this position have left, and took these bytes with them. */
    void release(long position, long bytes) {
        held.addAndGet(-bytes);
        oldest = position;
    }

    /** Whether the host has been called to collect results, and has yet to come. */
    void setHostIsDue(boolean due) {
        hostIsDue = due;
    }

    void halt() {
        halted = true;
    }

    boolean isHalted() {
        return halted;
    }
}
