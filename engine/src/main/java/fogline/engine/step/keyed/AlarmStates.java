package fogline.engine.step.keyed;

import fogline.api.data.Batch;
import fogline.api.data.BooleanColumn;
import fogline.api.data.Column;
import fogline.api.data.Schema;
import fogline.api.step.Operator;
import fogline.api.step.Output;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.api.step.Watermarks;
import fogline.engine.expression.Condition;
import fogline.engine.expression.Failures;
import fogline.engine.state.Keys;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The work of {@link Alarm}. A key's state is clear, raised, or else the time since which {@code raise} has held. */
final class AlarmStates implements Operator {
    private static final String TABLE = "alarms";
    private static final long CLEAR = KeyedLongs.NONE;
    private static final long RAISED = Long.MIN_VALUE;

    private final Schema schema;
    private final Keys keys;
    private final Condition raise;
    private final @Nullable Condition clear;
    private final long hold;
    private final KeyedLongs states;

    AlarmStates(Schema schema, Keys keys, Condition raise, @Nullable Condition clear, long hold) {
        this.schema = schema;
        this.keys = keys;
        this.raise = raise;
        this.clear = clear;
        this.hold = hold;
        this.states = KeyedLongs.of(keys.types(), 1);
    }

    @Override
    public void process(Batch batch, Output output) {
        Failures failures = new Failures();
        BooleanColumn raising = raise.evaluate(batch, failures);
        boolean[] clearing = clear == null ? null : clear.test(batch, failures);
        failures.reject(batch, output);

        int[] ids = states.add(keys.in(batch), null, batch.size());
        int[] rows = new int[ids.length];
        BooleanColumn.Builder alarms = new BooleanColumn.Builder(0);
        for (int row = 0; row < ids.length; row++) {
            if (failures.has(row)) {
                continue;
            }
            long before = states.get(ids[row], 0);
            long after = before;
            if (before == RAISED) {
                boolean clears = clearing == null ? !raising.isNull(row) && !raising.values()[row] : clearing[row];
                after = clears ? CLEAR : RAISED;
            } else if (!raising.isNull(row)) {
                after = raising.values()[row] ? whileRaising(before, hold == 0 ? 0 : batch.times()[row]) : CLEAR;
            }
            states.set(ids[row], 0, after);
            if ((before == RAISED) != (after == RAISED)) {
                rows[alarms.size()] = row;
                alarms.add(after == RAISED);
            }
        }
        states.sweep(this::isNotClear);

        Batch passed = batch.take(rows, alarms.size());
        Column[] columns = Arrays.copyOf(passed.columns(), schema.size());
        columns[columns.length - 1] = alarms.build();
        output.emit(passed.withColumns(schema, columns));
    }

    @Override
    public void save(StateWriter writer) {
        states.save(writer, TABLE, keys.leading(), this::isNotClear);
    }

    @Override
    public void restore(SavedState state) {
        states.restore(state, TABLE);
    }

    private long whileRaising(long state, long time) {
        long since = state == CLEAR ? time : state;
        return time >= Watermarks.plus(since, hold) ? RAISED : since;
    }

    private boolean isNotClear(int id) {
        return states.get(id, 0) != CLEAR;
    }
}
