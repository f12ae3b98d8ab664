package fogline.engine.step.window;

import static java.util.Objects.requireNonNull;

import fogline.api.data.LongColumn;
import fogline.api.data.Schema;
import fogline.api.data.TimeAxis;
import fogline.engine.aggregate.Aggregation;
import fogline.engine.state.Keys;
import fogline.engine.value.ValueText;

/**
 * What every kind of window knows about its step.
 *
 * @param schema that of the output. If it has a time axis, its first fields are the window's start and end
 */
record WindowPlan(Keys keys, Aggregation aggregation, Schema schema) {
    /** A time as the stream's own time field would show it. */
    String show(long time) {
        TimeAxis axis = requireNonNull(schema.time());
        return ValueText.of(axis.type(), new LongColumn(1, new long[] {axis.toField(time)}, null), 0);
    }
}
