package fogline.engine.endpoint;

import fogline.api.data.TimeAxis;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * Where a source's event time comes from.
 *
 * @param field the position of the time field; empty for the time of arrival
 * @param lateness in nanoseconds; empty if no record is ever late
 */
public record Timing(OptionalInt field, TimeAxis axis, OptionalLong lateness) {}
