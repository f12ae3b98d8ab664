package fogline.planner.expand;

import fogline.engine.share.LaneKey;
import fogline.planner.split.CheckedFlow;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How one stream of the user's flow lies among instances.
 *
 * @param strands in the order in which they are merged
 * @param key what tells their lanes apart
 * @param shuffles why merging them would not give the order of the unsplit flow
 */
record Spread(List<Strand> strands, LaneKey key, List<Shuffle> shuffles) {
    /** @param stream what {@code from} calls it */
    record Strand(Lane lane, Instance sender, String stream) {}

    /**
     * A step whose instances change the order of records.
     *
     * @param kept records that agree in this stay in order
     * @param byTime whether sorting by time undoes it
     * @param stopsTime whether merging its lanes would also keep records from being late
     */
    record Shuffle(Rule cause, LaneKey kept, boolean byTime, boolean stopsTime) {}

    /** Several streams, one after another. */
    static Spread together(List<Spread> spreads) {
        List<Strand> strands =
                spreads.stream().flatMap(each -> each.strands.stream()).toList();
        LaneKey key = isOneFamily(strands)
                ? spreads.stream().map(Spread::key).reduce(LaneKey::and).orElseThrow()
                : new LaneKey(List.of(Set.of()));
        return new Spread(
                strands,
                key,
                spreads.stream()
                        .flatMap(each -> each.shuffles.stream())
                        .distinct()
                        .toList());
    }

    /** @param suffix {@code .branch}, or nothing */
    Spread branch(String suffix) {
        return new Spread(
                strands.stream()
                        .map(each -> new Strand(each.lane, each.sender, each.stream + suffix))
                        .toList(),
                key,
                shuffles);
    }

    Spread shuffled(Shuffle shuffle) {
        return new Spread(
                strands,
                key,
                Stream.concat(shuffles.stream(), Stream.of(shuffle)).toList());
    }

    /** What holds once its records have passed a step. */
    Spread after(CheckedFlow.Step step) {
        return new Spread(
                strands,
                key.after(step.needs()),
                shuffles.stream()
                        .map(each -> new Shuffle(
                                each.cause,
                                each.kept.after(step.needs()),
                                each.byTime && step.needs().key().isEmpty(),
                                each.stopsTime && !step.needs().isTimeWindow()))
                        .toList());
    }

    boolean isOneFamily() {
        return isOneFamily(strands);
    }

    List<String> streams() {
        return strands.stream().map(Strand::stream).toList();
    }

    /** The streams of each lane. */
    Map<Lane, List<String>> lanes() {
        Map<Lane, List<String>> lanes = new LinkedHashMap<>();
        strands.forEach(each ->
                lanes.computeIfAbsent(each.lane, key -> new ArrayList<>()).add(each.stream));
        return lanes;
    }

    private static boolean isOneFamily(List<Strand> strands) {
        return strands.stream().map(each -> each.lane.family()).distinct().count() == 1;
    }
}
