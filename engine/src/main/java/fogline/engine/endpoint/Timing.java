package fogline.engine.endpoint;

import fogline.api.data.TimeAxis;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Where a source's event time comes from, and how it moves. Durations are in nanoseconds.
 *
 * @param field the position of the time field; empty for the time of arrival
 * @param lateness empty if no record is ever late
 * @param live null for finite input, whose time owes nothing to this machine's clock
 */
public record Timing(
        OptionalInt field,
        TimeAxis axis,
        OptionalLong lateness,
        @Nullable Live live) {
    /**
     * The rules for live input.
     *
     * @param patience how long a partition that is out of reach holds time back
     */
    public record Live(long maxAhead, long idle, long patience) {}
}
