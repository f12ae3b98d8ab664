package fogline.engine.step.window;

import static fogline.engine.aggregate.Accumulators.NO_SLOT;

import fogline.api.step.Output;
import fogline.engine.aggregate.RowFeed;
import fogline.engine.expression.Failures;

/**
 * A batch whose rows are being given their slots.
 *
 * @param keys the number of each row's key
 * @param times all zero if the records have no event time
 * @param slots each row's slot, as far as they are known
 * @param failures the rows that will be rejected
 */
record Arrivals(int[] keys, long[] times, int[] slots, RowFeed feed, Failures failures, Output output) {
    /** Brings the accumulators up to date with the rows before {@code end}, so that slots can be merged. */
    void addUpTo(int end) {
        feed.addUpTo(end, slots);
    }

    /** Rejects a row, and gives the slot of a row that has none. */
    int reject(int row, String reason) {
        failures.add(row, reason);
        return NO_SLOT;
    }
}
