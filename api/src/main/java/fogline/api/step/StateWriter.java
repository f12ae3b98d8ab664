package fogline.api.step;

import fogline.api.data.Batch;

/** Takes the state of a step. */
@FunctionalInterface
public interface StateWriter {
    /**
     * Adds rows, with their times, to a table.
     *
     * @param keyColumns where the rows hold the step's keys; none if the step has no keys
     */
    void write(String table, Batch rows, int... keyColumns);
}
