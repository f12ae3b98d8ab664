package fogline.engine.value;

import fogline.api.data.Batch;
import java.nio.ByteBuffer;

/** Writes one row of a batch as bytes. */
public interface RowWriter {
    void write(Batch batch, int row, ByteSink sink);

    /** Writes every row of a batch that is not empty. */
    default ByteBuffer writeAll(Batch batch) {
        ByteSink sink = new ByteSink(256);
        write(batch, 0, sink);
        // The first row tells about how much room the rest need, unless it is an unusually long one.
        long likely = (sink.size() + sink.size() / 8L + 2) * (batch.size() - 1);
        sink.ensure((int) Math.min(likely, 1 << 20));
        for (int row = 1; row < batch.size(); row++) {
            write(batch, row, sink);
        }
        return sink.buffer();
    }
}
