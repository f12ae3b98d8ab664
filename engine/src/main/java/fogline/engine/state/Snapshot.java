package fogline.engine.state;

import java.util.Map;
import java.util.Optional;

/**
 * The state of a whole flow at one point of its input.
 *
 * @param fingerprint that of the flow that had this state
 * @param resumable false if the input cannot be read again
 */
public record Snapshot(String fingerprint, boolean resumable, Counts counts, Map<String, StepState> steps) {
    public static final Snapshot NONE = new Snapshot("", false, new Counts(0, 0, 0), Map.of());

    public Optional<StepState> step(String name) {
        return Optional.ofNullable(steps.get(name));
    }

    public Snapshot withSteps(Map<String, StepState> others) {
        return new Snapshot(fingerprint, resumable, counts, others);
    }
}
