package fogline.engine.share;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What tells the lanes of a stream apart: records that agree in it are in one lane.
 *
 * @param components for each, the fields that hold it. One that no field holds any more cannot be grouped by
 */
public record LaneKey(List<Set<String>> components) {
    public static LaneKey of(List<String> fields) {
        return new LaneKey(fields.stream().map(Set::of).toList());
    }

    /** Whether records with equal values of these fields are in one lane. */
    public boolean isWithin(List<String> fields) {
        return components.stream().allMatch(holders -> fields.stream().anyMatch(holders::contains));
    }

    /** What holds for a mix of both streams, which are divided in the same way. */
    public LaneKey and(LaneKey other) {
        return new LaneKey(IntStream.range(0, components.size())
                .mapToObj(part -> kept(components.get(part), other.components.get(part)::contains))
                .toList());
    }

    /** The same key in a step's output. */
    public LaneKey after(InputNeeds step) {
        List<String> output = step.node().schema().names();
        return new LaneKey(components.stream()
                .map(holders -> kept(step.follow(holders), output::contains))
                .toList());
    }

    private static Set<String> kept(Set<String> fields, Predicate<String> test) {
        return fields.stream().filter(test).collect(Collectors.toSet());
    }
}
