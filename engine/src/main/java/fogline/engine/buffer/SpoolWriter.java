package fogline.engine.buffer;

import fogline.api.io.Message;
import fogline.api.io.Reporter;
import fogline.engine.worker.Daemons;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The side of a {@link Spool} that takes messages. Its thread writes and syncs all that arrived during the last sync,
 * so the groups grow with the load. Its monitor guards its state, and is notified whenever more can be read.
 */
final class SpoolWriter {
    private static final int GROUP_BYTES = 128 << 10;
    private static final int MOST_WAITING_BYTES = 1 << 20;

    private final Log log;
    private final Fullness fullness;
    private final Reporter reporter;
    private final long mostWaiting;
    private final Thread thread = Daemons.named("fogline-spool").newThread(this::run);
    private List<MessageGroup> waiting = new ArrayList<>();
    private long waitingBytes;
    private long taken;
    private long durable;
    private int lastGroupBytes;
    private int blocked;
    private boolean ended;
    private boolean failed;

    SpoolWriter(Log log, long capacity, Reporter reporter) {
        this.log = log;
        this.reporter = reporter;
        this.fullness = new Fullness(
                capacity,
                reporter,
                "the spool is full, so no more is taken in until the flow catches up; a larger \"spool\" would hold more");
        this.mostWaiting = Math.max(1, Math.min(capacity / 8, MOST_WAITING_BYTES));
        this.taken = log.end();
        this.durable = log.end();
    }

    void start() {
        fullness.update(log);
        thread.start();
    }

    /** Tells whether it took the message. Even if not {@code patient}, it waits for the disk. */
    synchronized boolean add(Message message, Runnable whenDurable, boolean patient) throws IOException {
        // A callback that adds a message must not wait for its own thread.
        if ((isFull() || waitingBytes >= mostWaiting) && !Thread.currentThread().equals(thread)) {
            blocked++;
            try {
                Waiting.until(
                        this, Waiting.FOR_EVER, () -> ended || (isFull() ? !patient : waitingBytes < mostWaiting));
            } finally {
                blocked--;
            }
        }
        if (ended) {
            throw new IOException("the spool is closed");
        }
        if (!patient && isFull()) {
            return false;
        }
        if (waiting.isEmpty()) {
            notifyAll();
        }
        if (waiting.isEmpty() || waiting.get(waiting.size() - 1).size() >= GROUP_BYTES) {
            // A group is likely to be as large as the last, and growing it step by step would copy it many times.
            waiting.add(new MessageGroup(Math.min(lastGroupBytes, GROUP_BYTES) * 9 / 8));
        }
        MessageGroup group = waiting.get(waiting.size() - 1);
        int before = group.size();
        group.add(message, whenDurable);
        waitingBytes += group.size() - before;
        lastGroupBytes = group.size();
        taken++;
        return true;
    }

    boolean isFull() {
        return fullness.isFull();
    }

    /** The number after the last message that may be read. */
    synchronized long durable() {
        return durable;
    }

    /** Whether there are messages from this number on, be they stored, on their way, or held back. */
    synchronized boolean hasFrom(long number) {
        return taken > number || blocked > 0 || isFull();
    }

    synchronized boolean endsAt(long number) {
        return ended && !failed && taken == number;
    }

    /** Learns that the log has been trimmed. */
    synchronized void trimmed() {
        fullness.update(log);
        notifyAll();
    }

    /** Takes no more. What it has taken is still stored. */
    synchronized void end() {
        ended = true;
        notifyAll();
    }

    void close() {
        end();
        Waiting.forEnd(thread);
    }

    private void run() {
        try {
            for (List<MessageGroup> groups = take(); !groups.isEmpty(); groups = take()) {
                for (MessageGroup group : groups) {
                    group.appendTo(log);
                }
                log.sync();
                reporter.custody().secure();
                publish();
                groups.forEach(MessageGroup::acknowledge);
            }
        } catch (IOException e) {
            fail(e);
        } catch (RuntimeException | Error e) {
            fail(new IOException("cannot take in messages: " + e, e));
        }
    }

    private void fail(IOException cause) {
        try {
            reporter.fail(cause);
        } finally {
            synchronized (this) {
                failed = true;
                end();
            }
        }
    }

    private synchronized List<MessageGroup> take() throws IOException {
        Waiting.until(this, Waiting.FOR_EVER, () -> ended || !waiting.isEmpty());
        List<MessageGroup> groups = waiting;
        waiting = new ArrayList<>();
        waitingBytes = 0;
        if (blocked > 0) {
            notifyAll();
        }
        return groups;
    }

    private synchronized void publish() {
        durable = log.end();
        fullness.update(log);
        notifyAll();
    }
}
