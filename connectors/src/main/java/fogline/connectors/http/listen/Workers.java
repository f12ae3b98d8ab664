package fogline.connectors.http.listen;

import fogline.engine.worker.Daemons;
import java.io.Closeable;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * A thread for each request, since the JDK's server blocks while a client is slow. A client that takes too long is cut
 * off, and so is the one that has stalled longest if there are too many. An interrupt closes its connection.
 */
public final class Workers implements Executor, Closeable {
    private static final int MOST_AT_ONCE = 256;
    private static final long GRACE_MILLIS = 500;

    private final Duration patience;
    private final ExecutorService threads = Executors.newCachedThreadPool(Daemons.named("fogline-listen"));
    private final ScheduledThreadPoolExecutor timer =
            new ScheduledThreadPoolExecutor(1, Daemons.named("fogline-listen"));

    /** The threads that wait for their clients, the longest first, and when each is cut off. */
    private final Map<Thread, ScheduledFuture<?>> waiting = new LinkedHashMap<>();

    /** @param patience how long a client may send nothing */
    public Workers(Duration patience) {
        this.patience = patience;
        timer.setRemoveOnCancelPolicy(true);
    }

    @Override
    public void execute(Runnable request) {
        threads.execute(() -> {
            awaitClient();
            try {
                request.run();
            } finally {
                stopWaiting();
            }
        });
    }

    /** Gives this thread's client its time anew. */
    public synchronized void awaitClient() {
        Thread thread = Thread.currentThread();
        forget(thread);
        if (waiting.size() >= MOST_AT_ONCE) {
            cutOff(waiting.keySet().iterator().next());
        }
        if (!timer.isShutdown()) {
            waiting.put(thread, timer.schedule(() -> cutOff(thread), patience.toNanos(), TimeUnit.NANOSECONDS));
        }
    }

    /** Keeps interrupts from this thread, since one would also close any file that it writes. */
    public synchronized void stopWaiting() {
        forget(Thread.currentThread());
        var unused = Thread.interrupted();
    }

    @Override
    public void close() {
        threads.shutdown();
        try {
            // A client that misses the answer to a stored body would send it again.
            var unused = threads.awaitTermination(GRACE_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        synchronized (this) {
            List.copyOf(waiting.keySet()).forEach(this::cutOff);
            timer.shutdown();
        }
    }

    private synchronized void cutOff(Thread thread) {
        if (forget(thread)) {
            thread.interrupt();
        }
    }

    private boolean forget(Thread thread) {
        ScheduledFuture<?> deadline = waiting.remove(thread);
        if (deadline != null) {
            deadline.cancel(false);
        }
        return deadline != null;
    }
}
