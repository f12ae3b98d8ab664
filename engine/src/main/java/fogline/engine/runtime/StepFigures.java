package fogline.engine.runtime;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * What a step has done in this process.
 *
 * @param laterBranches how many of {@code recordsOut} left by its second branch, its third, and so on
 * @param seconds the time that its tasks took, with their wait in its queue
 * @param watermark {@link fogline.api.step.Watermarks#START} if it has had none
 * @param gauges what its connector publishes, such as the size of a spool
 */
public record StepFigures(
        String step,
        long recordsIn,
        long recordsOut,
        List<Long> laterBranches,
        long rejects,
        long tasks,
        double seconds,
        long watermark,
        Map<String, Long> gauges,
        StepCondition condition) {
    public StepFigures withCounts(long in, long out, long rejected) {
        return new StepFigures(step, in, out, laterBranches, rejected, tasks, seconds, watermark, gauges, condition);
    }

    /** With the text of its trouble passed through {@code masking}. */
    public StepFigures masked(UnaryOperator<String> masking) {
        StepCondition shown = new StepCondition(
                condition.stateBytes(),
                condition.crowding(),
                condition
                        .trouble()
                        .map(trouble -> new StepCondition.Trouble(masking.apply(trouble.text()), trouble.since())));
        return new StepFigures(
                step, recordsIn, recordsOut, laterBranches, rejects, tasks, seconds, watermark, gauges, shown);
    }

    public StepFigures withTasks(long count, double taking) {
        return new StepFigures(
                step, recordsIn, recordsOut, laterBranches, rejects, count, taking, watermark, gauges, condition);
    }
}
