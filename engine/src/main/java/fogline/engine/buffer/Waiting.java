package fogline.engine.buffer;

import java.io.InterruptedIOException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Waits that an interrupt ends with an {@link IOException}, and that leave the thread interrupted. */
public final class Waiting {
    public static final long FOR_EVER = Long.MAX_VALUE;

    private Waiting() {}

    /** Waits on a monitor that the caller holds, until something is so or the time is up. */
    public static void until(Object monitor, long nanos, BooleanSupplier condition) throws InterruptedIOException {
        long started = System.nanoTime();
        try {
            for (long left = nanos;
                    left > 0 && !condition.getAsBoolean();
                    left = nanos - (System.nanoTime() - started)) {
                TimeUnit.NANOSECONDS.timedWait(monitor, left);
            }
        } catch (InterruptedException e) {
            throw interrupted();
        }
    }

    public static void sleep(long millis) throws InterruptedIOException {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw interrupted();
        }
    }

    /** Gives a thread two seconds to end. */
    public static void forEnd(Thread thread) {
        try {
            thread.join(2_000);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    public static InterruptedIOException interrupted() {
        Thread.currentThread().interrupt();
        return new InterruptedIOException("the run is stopping");
    }
}
