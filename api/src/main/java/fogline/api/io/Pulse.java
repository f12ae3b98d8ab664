package fogline.api.io;

import fogline.api.data.Values;
import java.util.Map;

/**
 * A piece without records, by which a source says how its partitions stand. Only a source can tell silence from an
 * outage or a backlog, and since a pulse travels behind the records, a flow that is blocked never looks idle.
 *
 * <p>A source with several partitions names them all in a pulse before it gives any records.
 *
 * @param at the time, in nanoseconds since the epoch
 * @param ticks {@link System#nanoTime}, which measures durations even if the clock is set
 */
public record Pulse(Map<String, Status> partitions, long at, long ticks) implements Piece {
    /** How long a live source should go without a pulse, at most. */
    public static final long INTERVAL_MILLIS = 500;

    /** The start of 2025. A clock that shows less was never set, as on a gateway with no battery. */
    public static final long CLOCK_IS_SET = 1_735_689_600_000_000_000L;

    /** How a partition stands. */
    public enum Status {
        /** It is connected, and all that it has was given before this pulse. */
        CAUGHT_UP,
        /** It has more. */
        BEHIND,
        DISCONNECTED,
        /** It will give no more. */
        ENDED
    }

    public static Pulse of(Map<String, Status> partitions) {
        return new Pulse(Map.copyOf(partitions), Values.now(), System.nanoTime());
    }

    /** For a source that is not partitioned. */
    public static Pulse of(Status status) {
        return of(Map.of("", status));
    }

    @Override
    public long bytesHeld() {
        return 0;
    }

    @Override
    public void decode(Decoded into) {}
}
