package fogline.api.step;

import fogline.api.data.Batch;

/** The state of a step, as it was saved. */
public interface SavedState {
    /** A table's rows in the order written, though perhaps cut into other batches. Empty if none were written. */
    Iterable<Batch> rows(String table);

    /** The last watermark that the step was given for this input. */
    long watermark(int input);
}
