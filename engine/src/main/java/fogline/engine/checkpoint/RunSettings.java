package fogline.engine.checkpoint;

import java.time.Duration;
import java.util.Set;

/**
 * How to run a flow.
 *
 * @param checkpointNanos the time between checkpoints
 * @param fresh whether to start over, whatever an earlier run has left
 * @param forget the steps whose stored state is to be dropped
 */
public record RunSettings(int threads, long checkpointNanos, boolean fresh, Set<String> forget) {
    public static final Duration USUAL_CHECKPOINT = Duration.ofSeconds(1);

    public static RunSettings usual(int threads) {
        return of(threads, USUAL_CHECKPOINT);
    }

    public static RunSettings of(int threads, Duration checkpoint) {
        return new RunSettings(threads, checkpoint.toNanos(), false, Set.of());
    }
}
