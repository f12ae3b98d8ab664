package fogline.engine.step.keyed;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.ArrayColumn;
import fogline.api.data.Batch;
import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.step.FieldRef;
import fogline.api.step.Operator;
import fogline.api.step.Output;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.engine.state.KeyTable;
import fogline.engine.state.Keys;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The work of {@link Changes}. */
final class ChangeDetector implements Operator {
    private static final String TABLE = "baselines";

    private final Schema schema;
    private final Keys keys;
    private final List<FieldRef> watched;
    private final KeyTable table;
    private final Baselines[] baselines;
    private final byte[][] names;

    ChangeDetector(Schema schema, Keys keys, List<FieldRef> watched, double[] deadbands) {
        this.schema = schema;
        this.keys = keys;
        this.watched = watched;
        this.table = KeyTable.of(keys.types());
        this.baselines = new Baselines[watched.size()];
        this.names = new byte[watched.size()][];
        for (int i = 0; i < baselines.length; i++) {
            baselines[i] = Baselines.of(watched.get(i).type(), deadbands[i]);
            names[i] = watched.get(i).name().getBytes(UTF_8);
        }
    }

    @Override
    public void process(Batch batch, Output output) {
        int[] ids = table.add(keys.in(batch), batch.size());
        boolean[][] changed = new boolean[baselines.length][batch.size()];
        Column[] previous = new Column[baselines.length];
        for (int i = 0; i < baselines.length; i++) {
            previous[i] = baselines[i].update(watched.get(i).in(batch), ids, table.size(), changed[i]);
        }
        int[] rows = new int[batch.size()];
        int count = listRows(anyOf(changed), rows);
        if (count == 0) {
            return;
        }
        Batch passed = batch.take(rows, count);
        Column[] columns = Arrays.copyOf(passed.columns(), schema.size());
        int added = batch.schema().size();
        columns[added] = changedNames(changed, rows, count);
        for (int i = 0; i < previous.length; i++) {
            columns[added + 1 + i] = previous[i].take(rows, count);
        }
        output.emit(passed.withColumns(schema, columns));
    }

    @Override
    public void save(StateWriter writer) {
        List<Field> fields = Stream.concat(keys.refs().stream(), watched.stream())
                .map(FieldRef::field)
                .toList();
        Schema saved = new Schema(fields, null);
        for (int from = 0; from < table.size(); from += Batch.PREFERRED_ROWS) {
            int to = Math.min(table.size(), from + Batch.PREFERRED_ROWS);
            Column[] columns = Arrays.copyOf(table.columns(from, to), saved.size());
            for (int i = 0; i < baselines.length; i++) {
                columns[keys.size() + i] = baselines[i].values(from, to);
            }
            writer.write(TABLE, Batch.of(saved, to - from, columns), keys.leading());
        }
    }

    @Override
    public void restore(SavedState state) {
        for (Batch saved : state.rows(TABLE)) {
            int[] ids = table.add(keys.leadingIn(saved), saved.size());
            for (int i = 0; i < baselines.length; i++) {
                baselines[i].update(saved.column(keys.size() + i), ids, table.size(), new boolean[ids.length]);
            }
        }
    }

    private static boolean[] anyOf(boolean[][] flags) {
        boolean[] any = flags[0].clone();
        for (int i = 1; i < flags.length; i++) {
            for (int row = 0; row < any.length; row++) {
                any[row] |= flags[i][row];
            }
        }
        return any;
    }

    private static int listRows(boolean[] flags, int[] rows) {
        int count = 0;
        for (int row = 0; row < flags.length; row++) {
            rows[count] = row;
            count += flags[row] ? 1 : 0;
        }
        return count;
    }

    private Column changedNames(boolean[][] changed, int[] rows, int count) {
        BytesColumn.Builder elements = new BytesColumn.Builder(count);
        int[] offsets = new int[count + 1];
        for (int i = 0; i < count; i++) {
            for (int field = 0; field < names.length; field++) {
                if (changed[field][rows[i]]) {
                    elements.add(names[field], 0, names[field].length);
                }
            }
            offsets[i + 1] = elements.size();
        }
        return new ArrayColumn(count, elements.build(), offsets, null);
    }
}
