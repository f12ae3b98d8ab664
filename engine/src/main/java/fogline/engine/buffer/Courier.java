package fogline.engine.buffer;

import fogline.api.io.Reporter;
import java.io.Closeable;
import java.io.IOException;
import java.util.OptionalLong;

/**
 * Takes an {@link Outbox}'s records to the other side. The outbox's own thread calls it. Any {@link IOException} is an
 * outage, and is retried for ever; any other exception ends the run.
 */
public interface Courier extends Closeable {
    /**
     * Called first, again after each failure, and whenever the stream changes.
     *
     * @return how many records of this stream the other side has, if it keeps count
     */
    OptionalLong connect(String stream) throws IOException;

    /**
     * Returns once the other side has all the records. To be exactly once, it stores {@link Parcel#end} in the same
     * transaction. After a failure, the records may come again in parcels with other bounds.
     *
     * @param rejects takes the records that will never be accepted, before the others are committed
     */
    void send(Parcel parcel, Rejections rejects) throws IOException;

    /** Called once by an outbox, for any gauges of its own. */
    default void reportTo(Reporter reporter) {}

    /** Connects for a stream that no outbox has, and closes. */
    default void rehearse() throws IOException {
        try (Courier courier = this) {
            courier.connect("warm-up");
        }
    }

    /** How many records a parcel may hold. */
    default int mostRecords() {
        return 50_000;
    }

    /** Another thread calls this, perhaps while {@link #connect} or {@link #send} waits, which should then fail. */
    @Override
    void close() throws IOException;
}
