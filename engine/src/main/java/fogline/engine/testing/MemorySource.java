package fogline.engine.testing;

import fogline.api.data.Batch;
import fogline.api.data.Field;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.api.io.SourcePlan;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Gives one batch, and ends. */
record MemorySource(Batch records) implements SourcePlan {
    @Override
    public List<Field> fields() {
        return records.schema().fields();
    }

    @Override
    public boolean isLive() {
        return false;
    }

    @Override
    public Source open(ReadContext context) {
        Queue<Piece> pieces = new ArrayDeque<>(List.of(Piece.of(records)));
        return new Source() {
            @Override
            public @Nullable Piece next() {
                return pieces.poll();
            }

            @Override
            public void close() {}
        };
    }
}
