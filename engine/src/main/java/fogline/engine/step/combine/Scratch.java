package fogline.engine.step.combine;

import fogline.api.data.Batch;
import fogline.api.data.Origin;
import java.nio.file.Path;

/**
 * Where one input's waiting records go.
 *
 * @param memoryBytes how much may stay in memory before the folder is used
 */
record Scratch(Path folder, long memoryBytes) {
    /** How much memory a step's waiting records may take, over all its inputs. */
    static final long MEMORY_BYTES = 16L << 20;

    /** What holding a batch costs. The objects around its columns count, since a batch may be one row. */
    static long cost(Batch batch) {
        Origin origin = batch.origin();
        return batch.bytesHeld()
                + 64L * (batch.schema().size() + 2)
                + (origin == null ? 0 : origin.text().bytesHeld());
    }
}
