package fogline.engine.state;

import static java.util.Objects.requireNonNull;

import fogline.api.data.Batch;
import fogline.api.data.LongColumn;
import fogline.api.data.TimeAxis;
import fogline.engine.value.ValueText;

/** Words the reject of a record that came after a step had moved past its time. */
public final class Late {
    private Late() {}

    /** The reason, for a step that takes no time before {@code oldestAllowed}. */
    public static String reason(Batch batch, int row, long oldestAllowed) {
        TimeAxis axis = requireNonNull(batch.schema().time());
        // Rounded up, so that it never reads the same as the record's own time.
        long oldest = axis.toField(oldestAllowed - 1) + 1;
        return "late: its time is " + show(axis, batch.times()[row]) + ", and this step is done with all before "
                + text(axis, oldest) + "; a larger \"lateness\" where it is read would wait for it";
    }

    /** A time as the stream's own time field would show it. */
    public static String show(TimeAxis axis, long time) {
        return text(axis, axis.toField(time));
    }

    private static String text(TimeAxis axis, long value) {
        return ValueText.of(axis.type(), new LongColumn(1, new long[] {value}, null), 0);
    }
}
