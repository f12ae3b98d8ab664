package fogline.api.step;

import fogline.api.data.Batch;

/** The work of a step with no state. Many threads call it at once; the host keeps the records in order. */
@FunctionalInterface
public interface Transform {
    /** Handles a batch, which is never empty. */
    void process(Batch batch, Output output);
}
