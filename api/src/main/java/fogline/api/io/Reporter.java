package fogline.api.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.LongSupplier;

/** How an open source or sink reaches the user and the host. Any thread may call it. */
public interface Reporter {
    /** Says nothing, and can take no rejects. For reading outside a run. */
    Reporter SILENT = new Reporter() {
        @Override
        public void notice(String message) {}

        @Override
        public void gauge(String name, LongSupplier value) {}

        @Override
        public void changed() {}

        @Override
        public void reject(List<Refusal> refusals) throws IOException {
            throw new IOException(refusals.get(0).reason());
        }

        @Override
        public void fail(IOException cause) {
            throw new UncheckedIOException(cause);
        }
    };

    /**
     * A record that the other side will never take. The first parts are those of a reject.
     *
     * @param runs as from {@link fogline.api.data.Runs#ofRow}
     */
    record Refusal(String where, byte[] record, String reason, long... runs) {}

    /** Tells the user something, as a phrase in lower case. It must hold no password. */
    void notice(String message);

    /** Says why the other side cannot be reached just now, as for {@link #notice}. It holds until {@link #recovered}. */
    default void disrupted(String why) {}

    default void recovered() {}

    /** Publishes a figure, such as {@code spool_bytes}. */
    void gauge(String name, LongSupplier value);

    /** Has the host look at {@link Sink#isFull} and {@link Sink#isSettled} again. Call it with no lock held. */
    void changed();

    /**
     * Rejects records that had left the flow already, and waits until the rejects are on disk. It is for a sink's own
     * thread, and never for a delivery.
     *
     * @throws IOException if the run ends first
     */
    void reject(List<Refusal> refusals) throws IOException;

    /**
     * As {@link #reject(List)}, for a sink that notes its rejects in its marks, so as not to repeat them.
     *
     * @param whenAdmitted is run once a checkpoint takes them in; by a host with checkpoints, before that one's marks
     */
    default void reject(List<Refusal> refusals, Runnable whenAdmitted) throws IOException {
        reject(refusals);
        whenAdmitted.run();
    }

    default Custody custody() {
        return Custody.LOCAL;
    }

    /** Ends the run, for a cause that no waiting can cure. */
    void fail(IOException cause);

    /** Whether a run that cannot resume has been stopped, so that an outage is no longer worth waiting for. */
    default boolean isGivingUp() {
        return false;
    }
}
