package fogline.engine.buffer;

import fogline.api.data.Batch;
import java.util.List;

/**
 * Records to be sent together. {@code stream + "-" + number} is a record's stable id.
 *
 * @param first the number of its first record; those of a stream count from zero
 */
public record Parcel(String stream, long first, List<Batch> batches) {
    /** The number after its last record. */
    public long end() {
        return first + batches.stream().mapToLong(Batch::size).sum();
    }
}
