package fogline.cluster.message;

import fogline.engine.flow.StaffingOptions;
import fogline.engine.worker.Staffing;

/**
 * What is asked of a step's pool on each node. What is empty stays as it is.
 *
 * @param workers a number, or {@code auto}
 */
public record PoolChange(String workers, String priority) {
    public static PoolChange of(Staffing whole) {
        return new PoolChange(
                whole.workers().isPresent() ? Integer.toString(whole.workers().getAsInt()) : "auto",
                Integer.toString(whole.priority()));
    }

    public Staffing appliedTo(Staffing before) {
        return new Staffing(
                workers.isEmpty()
                        ? before.workers()
                        : JsonRecords.value("workers", workers, StaffingOptions.WORKERS.shape()),
                priority.isEmpty()
                        ? before.priority()
                        : JsonRecords.value("priority", priority, StaffingOptions.PRIORITY.shape()));
    }
}
