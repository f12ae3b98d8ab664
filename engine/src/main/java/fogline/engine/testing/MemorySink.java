package fogline.engine.testing;

import fogline.api.data.Batch;
import fogline.api.data.Values;
import fogline.api.io.Sink;
import fogline.api.io.SinkPlan;
import fogline.api.io.WriteContext;
import fogline.api.step.Output;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps what it is given. */
public final class MemorySink implements Sink, SinkPlan {
    private final List<Batch> batches = Collections.synchronizedList(new ArrayList<>());

    public List<Batch> batches() {
        return List.copyOf(batches);
    }

    /** Each record, with its values as {@link Values#get} gives them. */
    public List<List<@Nullable Object>> rows() {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (Batch batch : batches()) {
            for (int row = 0; row < batch.size(); row++) {
                List<@Nullable Object> values = new ArrayList<>();
                for (int field = 0; field < batch.schema().size(); field++) {
                    values.add(Values.get(batch.schema().field(field).type(), batch.column(field), row));
                }
                rows.add(values);
            }
        }
        return rows;
    }

    @Override
    public Sink open(WriteContext context) {
        return this;
    }

    @Override
    public Delivery prepare(Batch batch, Output rejects) {
        return () -> batches.add(batch);
    }

    @Override
    public void finish() {}

    @Override
    public void close() {}
}
