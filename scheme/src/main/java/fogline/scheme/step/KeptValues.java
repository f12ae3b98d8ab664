package fogline.scheme.step;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.io.CannotResume;
import fogline.api.step.Operator;
import fogline.api.step.Output;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.engine.state.KeyTable;
import fogline.engine.state.Keys;
import fogline.scheme.step.StepField.Role;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Runs a stream step that keeps values. Each is saved as a table of its own name, so an edited scheme finds those that it still has. */
final class KeptValues implements Operator {
    private static final int FIRST_CAPACITY = 64;

    private final CompiledStep step;
    private final Driver driver;
    private final Keys keys;
    private final KeyTable table;
    private final List<StepField> fields;
    /** For each field, an array by key. Places that no key has yet hold its first value. */
    private final List<Object> arrays = new ArrayList<>();

    private int capacity;

    KeptValues(CompiledStep step, Driver driver, Keys keys) {
        this.step = step;
        this.driver = driver;
        this.keys = keys;
        this.table = KeyTable.of(keys.types());
        this.fields = step.shape.fields(Role.KEPT);
        fields.forEach(field -> arrays.add(Cells.newArray(field, 0)));
    }

    @Override
    public void process(Batch batch, Output output) {
        driver.process(batch, ids(keys.in(batch), batch.size()), arrays, output);
    }

    @Override
    public void save(StateWriter writer) {
        for (int from = 0; from < table.size(); from += Batch.PREFERRED_ROWS) {
            int[] ids = IntStream.range(from, Math.min(table.size(), from + Batch.PREFERRED_ROWS))
                    .toArray();
            Column[] ofKeys = table.columns(ids, ids.length);
            for (int i = 0; i < fields.size(); i++) {
                StepField field = fields.get(i);
                List<Field> names = new ArrayList<>(keys.fields());
                names.add(new Field("value", field.type()));
                Column[] columns = Arrays.copyOf(ofKeys, names.size());
                columns[keys.size()] = Cells.take(arrays.get(i), ids, ids.length, field);
                writer.write(field.name(), Batch.of(new Schema(names, null), ids.length, columns), keys.leading());
            }
        }
    }

    @Override
    public void restore(SavedState state) {
        for (int i = 0; i < fields.size(); i++) {
            StepField field = fields.get(i);
            for (Batch rows : state.rows(field.name())) {
                Type stored = rows.schema().field(keys.size()).type();
                if (!stored.equals(field.type()) || !Cells.fits(rows.column(keys.size()), field)) {
                    throw new UncheckedIOException(new CannotResume(
                            "the scheme kept \"" + field.name() + "\" as " + stored + ", and now declares it as "
                                    + field.declared() + ". To start it anew, give it another name"));
                }
                int[] ids = ids(keys.leadingIn(rows), rows.size());
                Object values = Cells.read(rows.column(keys.size()), stored, field);
                for (int row = 0; row < ids.length; row++) {
                    System.arraycopy(values, row, arrays.get(i), ids[row], 1);
                }
            }
        }
    }

    private int[] ids(Column[] ofKeys, int rows) {
        int[] ids = table.add(ofKeys, rows);
        if (table.size() > capacity) {
            int larger = Math.max(FIRST_CAPACITY, table.size() + table.size() / 2);
            for (int i = 0; i < fields.size(); i++) {
                Object array = Cells.newArray(fields.get(i), larger);
                System.arraycopy(arrays.get(i), 0, array, 0, capacity);
                Object first = step.firstValue(fields.get(i));
                for (int id = capacity; id < larger; id++) {
                    Array.set(array, id, first);
                }
                arrays.set(i, array);
            }
            capacity = larger;
        }
        return ids;
    }
}
