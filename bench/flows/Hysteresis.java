import fogline.api.data.Batch;
import fogline.api.data.BooleanColumn;
import fogline.api.data.Column;
import fogline.api.data.DoubleColumn;
import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.option.Declaration;
import fogline.api.option.Options;
import fogline.api.step.FieldRef;
import fogline.api.step.Operator;
import fogline.api.step.Output;
import fogline.api.step.Plan;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.api.step.StepContext;
import fogline.api.step.StepType;
import fogline.engine.state.KeyTable;
import fogline.engine.state.Keys;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The scheme examples/schemes/hysteresis.saa, written by hand as a built-in step would be. */
public final class Hysteresis implements StepType {
    @Override
    public Declaration declaration() {
        return Declaration.of("hysteresis", "An alarm above 80 that clears below 70.").takes(Keys.BY);
    }

    @Override
    public Plan plan(Options options, StepContext context) {
        Keys keys = Keys.of(options, context.input());
        FieldRef temp = context.input().field("temp", options.place());
        List<Field> fields = new ArrayList<>(context.input().schema().fields());
        fields.add(new Field("alarm", Type.BOOLEAN));
        Schema schema = context.input().schema().withFields(fields);
        return new Plan.Stateful(schema, keys.refs(), () -> new Alarms(schema, keys, temp, KeyTable.of(keys.types()), new BitSet()));
    }

    private record Alarms(Schema schema, Keys keys, FieldRef temp, KeyTable table, BitSet raised) implements Operator {
        @Override
        public void process(Batch batch, Output output) {
            int[] ids = table.add(keys.in(batch), batch.size());
            DoubleColumn temps = (DoubleColumn) temp.in(batch);
            int[] rows = new int[ids.length];
            boolean[] alarms = new boolean[ids.length];
            int count = 0;
            for (int row = 0; row < ids.length; row++) {
                boolean before = raised.get(ids[row]);
                if (temps.isNull(row)) {
                    output.reject(batch, row, "\"temp\" is NULL");
                } else if (before != temps.values()[row] > (before ? 70 : 80)) {
                    raised.flip(ids[row]);
                    alarms[count] = !before;
                    rows[count++] = row;
                }
            }
            Batch passed = batch.take(rows, count);
            Column[] columns = Arrays.copyOf(passed.columns(), schema.size());
            columns[columns.length - 1] = new BooleanColumn(count, alarms, null);
            output.emit(passed.withColumns(schema, columns));
        }

        @Override
        public void save(StateWriter writer) {
            int[] ids = raised.stream().toArray();
            writer.write("raised", Batch.of(new Schema(keys.fields(), null), ids.length, table.columns(ids, ids.length)), keys.leading());
        }

        @Override
        public void restore(SavedState state) {
            for (Batch rows : state.rows("raised")) {
                Arrays.stream(table.add(keys.leadingIn(rows), rows.size())).forEach(raised::set);
            }
        }
    }
}
