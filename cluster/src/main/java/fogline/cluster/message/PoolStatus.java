package fogline.cluster.message;

import fogline.engine.worker.PoolReport;
import java.util.Optional;

/**
 * The worker pool of a step on one node.
 *
 * @param workers what was asked for, or empty if it sizes itself
 * @param size in force now. A fraction is a worker that rests between attempts
 * @param reason why it has that size, in a word or two
 * @param explanation the same, as a phrase
 * @param queued the records that wait for a worker, or for their next attempt
 */
public record PoolStatus(
        String flow,
        String step,
        String node,
        Optional<Integer> workers,
        int priority,
        double size,
        String reason,
        String explanation,
        long queued,
        int running) {
    public static PoolStatus of(PoolReport report, String node) {
        return new PoolStatus(
                report.name().flow(),
                report.name().step(),
                node,
                report.staffing().workers().stream().boxed().findFirst(),
                report.staffing().priority(),
                report.decision().workers(),
                report.decision().reason().label(),
                report.decision().reason().text(),
                report.ready() + report.paused(),
                report.running());
    }
}
