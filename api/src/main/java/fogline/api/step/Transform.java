package fogline.api.step;

import fogline.api.data.Batch;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The work of a step with no state. Many threads call it at once; the host keeps the records in order. */
@FunctionalInterface
public interface Transform {
    /** Handles a batch, which is never empty. */
    void process(Batch batch, Output output);

    /** The files that it reads, such as a table. No sink may write to them. */
    default List<Path> files() {
        return List.of();
    }

    /** What keeps such a table in memory. */
    default Optional<Holder> holder() {
        return Optional.empty();
    }
}
