package fogline.engine.step.window;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Schema;
import fogline.api.step.FieldRef;
import fogline.engine.aggregate.Aggregation;
import fogline.engine.state.Keys;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What every kind of window knows about its step.
 *
 * @param schema that of the output. If it has a time axis, and is not partial, its first fields are the window's start and end
 * @param stage null for a whole window
 * @param parts where the input of a final stage has the parts of the aggregates
 * @param width how many fields the input has. A batch with more holds panes, whose parts are those further fields
 */
record WindowPlan(
        Keys keys,
        Aggregation aggregation,
        Schema schema,
        @Nullable Stage stage,
        List<FieldRef> parts,
        int width) {
    /** The parts of the aggregates in a batch; null if it holds records. */
    @Nullable
    List<Column> partsIn(Batch batch) {
        if (stage == Stage.FINAL) {
            return parts.stream().map(part -> part.in(batch)).toList();
        }
        int size = batch.schema().size();
        return size > width ? Arrays.asList(batch.columns()).subList(width, size) : null;
    }
}
