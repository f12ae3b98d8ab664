package fogline.engine.buffer;

import fogline.api.io.Reporter;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Paces the attempts to reach the other side, and tells the user once when it goes and once when it is back. */
public final class Outage {
    private static final long FIRST_PAUSE_MILLIS = 100;
    private static final long LONGEST_PAUSE_MILLIS = 5_000;

    private final Consumer<String> notices;
    private final Reporter reporter;

    /** The last pause; zero while all is well. */
    private final AtomicLong pauseMillis = new AtomicLong();

    public Outage(Reporter reporter) {
        this.notices = reporter::notice;
        this.reporter = reporter;
    }

    public Outage(Consumer<String> notices) {
        this.notices = notices;
        this.reporter = Reporter.SILENT;
    }

    /**
     * Sleeps until the next attempt is due.
     *
     * @param why a phrase in lower case, with no password
     * @throws InterruptedIOException if the thread is interrupted, which it stays
     */
    public void failed(String why) throws InterruptedIOException {
        failed(why, Duration.ZERO);
    }

    /** As {@link #failed(String)}, but sleeps at least as long as the other side has asked. */
    public void failed(String why, Duration asked) throws InterruptedIOException {
        failed(why, "trying again until it works", asked);
    }

    /** As {@link #failed(String, Duration)}, with the caller's own words for what happens next. */
    public void failed(String why, String next, Duration asked) throws InterruptedIOException {
        long last = pauseMillis.getAndUpdate(Outage::after);
        reporter.disrupted(why);
        if (last == 0) {
            notices.accept(why + "; " + next);
        }
        Waiting.sleep(Math.max(after(last), TimeUnit.MILLISECONDS.convert(asked)));
    }

    /** Notes a success. */
    public void over() {
        if (pauseMillis.get() != 0 && pauseMillis.getAndSet(0) != 0) {
            reporter.recovered();
            notices.accept("the connection is back");
        }
    }

    private static long after(long pause) {
        return Math.min(Math.max(2 * pause, FIRST_PAUSE_MILLIS), LONGEST_PAUSE_MILLIS);
    }
}
