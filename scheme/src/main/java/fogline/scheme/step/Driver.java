package fogline.scheme.step;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Schema;
import fogline.api.step.FieldRef;
import fogline.api.step.Output;
import fogline.scheme.step.StepField.Role;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Puts a batch through a stream step. For one thread. The generated driver gets these arrays, in order: each row's key; the values and
 * the NULL flags of each input; each field that is written; and each value that is kept, by key.
 */
final class Driver {
    private final CompiledStep step;
    private final List<FieldRef> sources;
    private final Schema schema;
    private final List<StepField> inputs;
    private final List<StepField> written;
    private final Consumer<@Nullable Object[]> binding;
    private final IntPredicate processing;

    /** The {@code sources} are the flow's fields for the step's inputs. */
    @SuppressWarnings("unchecked") // DriverSource has written it so.
    Driver(CompiledStep step, List<FieldRef> sources, Schema schema) {
        this.step = step;
        this.sources = sources;
        this.schema = schema;
        this.inputs = step.shape.fields(Role.INPUT);
        this.written = step.shape.written();
        Object generated = step.newDriver();
        this.binding = (Consumer<@Nullable Object[]>) generated;
        this.processing = (IntPredicate) generated;
    }

    void process(Batch batch, int[] keys, List<Object> kept, Output output) {
        List<@Nullable Object> arrays = new ArrayList<>();
        arrays.add(keys);
        boolean[] lacking = new boolean[batch.size()];
        for (int i = 0; i < inputs.size(); i++) {
            Column column = sources.get(i).in(batch);
            boolean[] nulls = Cells.nulls(column);
            arrays.add(Cells.read(column, sources.get(i).type(), inputs.get(i)));
            arrays.add(nulls);
            for (int row = 0; nulls != null && !inputs.get(i).isOptional() && row < lacking.length; row++) {
                lacking[row] |= nulls[row];
            }
        }
        List<Object> results = written.stream()
                .map(field -> Cells.newArray(field, batch.size()))
                .toList();
        arrays.addAll(results);
        arrays.addAll(kept);
        binding.accept(arrays.toArray());
        int[] emitted = new int[batch.size()];
        int count = run(batch, lacking, emitted, output);
        Batch passed = count == batch.size() ? batch : batch.take(emitted, count);
        Column[] columns = Arrays.copyOf(passed.columns(), schema.size());
        for (int i = 0; i < written.size(); i++) {
            columns[schema.indexOf(written.get(i).name())] = Cells.take(results.get(i), emitted, count, written.get(i));
        }
        output.emit(passed.withColumns(schema, columns));
    }

    /** Notes the rows that are emitted, and gives their number. */
    private int run(Batch batch, boolean[] lacking, int[] emitted, Output output) {
        int count = 0;
        for (int row = 0; row < emitted.length; row++) {
            String failure = null;
            try {
                if (lacking[row]) {
                    failure = lack(batch, row);
                } else if (processing.test(row)) {
                    emitted[count++] = row;
                }
            } catch (RuntimeException | StackOverflowError e) {
                failure = step.describe(e);
            }
            if (failure != null) {
                output.reject(batch, row, failure);
            }
        }
        return count;
    }

    private String lack(Batch batch, int row) {
        int first = 0;
        while (inputs.get(first).isOptional() || !sources.get(first).in(batch).isNull(row)) {
            first++;
        }
        return "\"" + sources.get(first).name() + "\" is NULL, and the scheme's input field has no value for that case";
    }
}
