package fogline.api.step;

import fogline.api.data.Batch;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;

/** Takes a step's results. It is good only during the call that it was passed to. Empty batches are ignored. */
public interface Output {
    default void emit(Batch batch) {
        emit(0, batch);
    }

    /** Outputs on one of {@link Plan#branches}. */
    void emit(int branch, Batch batch);

    /**
     * Sets a record aside for the rejects file.
     *
     * @param reason what is wrong, with the offending value, as a phrase in lower case
     */
    void reject(Batch batch, int row, String reason);

    /** Sets aside input that never became a row. The arguments are as in {@link fogline.api.data.Origin.Text}. */
    void reject(String where, byte[] record, String reason);

    /**
     * Keeps this place in the stream for work that finishes later, on any thread. Whatever follows, watermarks
     * included, waits behind it; the step itself goes on with its next batch.
     *
     * @param result gives the action that outputs the work's results
     */
    void defer(CompletionStage<Consumer<Output>> result);
}
