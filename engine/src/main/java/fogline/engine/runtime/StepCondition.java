package fogline.engine.runtime;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * How a step stands now.
 *
 * @param stateBytes in the last checkpoint that this process wrote
 * @param crowding the share of the last few seconds in which records piled up before it
 */
public record StepCondition(long stateBytes, double crowding, Optional<Trouble> trouble) {
    public static final StepCondition FINE = new StepCondition(0, 0, Optional.empty());

    /** What keeps a step from its work, such as a broker that does not answer. */
    public record Trouble(String text, Instant since) {}

    /** Crowding spreads against the stream, so the last step that has it is its cause. The steps are in the flow's order. */
    public static Optional<String> bottleneck(List<StepFigures> steps) {
        return steps.stream()
                .filter(step -> step.condition().crowding() > 0.5)
                .map(StepFigures::step)
                .reduce((earlier, later) -> later);
    }
}
