package fogline.engine.mirror;

import static java.util.Objects.requireNonNull;

import fogline.engine.buffer.Waiting;
import fogline.engine.file.FileErrors;
import fogline.engine.worker.Daemons;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Does a job on a thread of its own whenever someone asks. All who asked during one round share the next, and a caller
 * that is interrupted leaves no round half done.
 */
final class Rounds {
    interface Job {
        void run() throws IOException;
    }

    private final Job job;
    private final Thread thread = Daemons.named("fogline-mirror").newThread(this::run);
    private long asked;
    private long served;
    private @Nullable IOException failure;

    Rounds(Job job) {
        this.job = job;
    }

    /** Waits for the end of a round that began after this call. */
    synchronized void await() throws IOException {
        if (thread.getState() == Thread.State.NEW) {
            thread.start();
        }
        long ticket = ++asked;
        notifyAll();
        Waiting.until(this, Waiting.FOR_EVER, () -> served >= ticket || failure != null);
        if (served < ticket) {
            // Each caller gets an exception of its own, since it may add others to it.
            throw new IOException(FileErrors.describe(requireNonNull(failure)), failure);
        }
    }

    /** Fails all calls, those that wait too. */
    synchronized void end(IOException cause) {
        if (failure == null) {
            failure = cause;
        }
        notifyAll();
        thread.interrupt();
    }

    private void run() {
        try {
            for (long upTo = next(0); !thread.isInterrupted(); upTo = next(upTo)) {
                job.run();
            }
        } catch (IOException e) {
            end(e);
        } catch (RuntimeException | Error e) {
            end(new IOException("cannot store the state: " + e, e));
        }
    }

    private synchronized long next(long done) throws IOException {
        served = done;
        notifyAll();
        Waiting.until(this, Waiting.FOR_EVER, () -> asked > served);
        return asked;
    }
}
