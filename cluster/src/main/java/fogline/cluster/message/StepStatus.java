package fogline.cluster.message;

import fogline.api.step.Watermarks;
import fogline.engine.runtime.StepCondition;
import fogline.engine.runtime.StepFigures;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What a step has done on all nodes together.
 *
 * @param watermark the event time that it has reached on the node that is furthest behind
 */
public record StepStatus(
        String name,
        long recordsIn,
        long recordsOut,
        List<Long> recordsByBranch,
        long rejects,
        long batches,
        double seconds,
        Optional<Instant> watermark,
        long stateBytes,
        Optional<StepCondition.Trouble> trouble,
        Map<String, Long> gauges) {
    /** Takes the figures of all nodes, and keeps the order of the steps. */
    public static List<StepStatus> summing(List<StepFigures> figures) {
        return figures.stream()
                .collect(Collectors.groupingBy(StepFigures::step, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(StepStatus::of)
                .toList();
    }

    /** Once its flow has ended, nothing keeps it from its work. */
    public StepStatus atRest() {
        return new StepStatus(
                name,
                recordsIn,
                recordsOut,
                recordsByBranch,
                rejects,
                batches,
                seconds,
                watermark,
                stateBytes,
                Optional.empty(),
                gauges);
    }

    private static StepStatus of(List<StepFigures> shares) {
        return new StepStatus(
                shares.get(0).step(),
                shares.stream().mapToLong(StepFigures::recordsIn).sum(),
                shares.stream().mapToLong(StepFigures::recordsOut).sum(),
                byBranch(shares),
                shares.stream().mapToLong(StepFigures::rejects).sum(),
                shares.stream().mapToLong(StepFigures::tasks).sum(),
                shares.stream().mapToDouble(StepFigures::seconds).sum(),
                shares.stream()
                        .map(StepFigures::watermark)
                        .filter(time -> time != Watermarks.START && time != Watermarks.END)
                        .min(Long::compare)
                        .map(Instant.EPOCH::plusNanos),
                shares.stream()
                        .mapToLong(share -> share.condition().stateBytes())
                        .sum(),
                shares.stream()
                        .flatMap(share -> share.condition().trouble().stream())
                        .findFirst(),
                shares.stream()
                        .flatMap(share -> share.gauges().entrySet().stream())
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Long::sum)));
    }

    private static List<Long> byBranch(List<StepFigures> shares) {
        long[] counts = new long
                [1
                        + shares.stream()
                                .mapToInt(share -> share.laterBranches().size())
                                .max()
                                .orElse(0)];
        for (StepFigures share : shares) {
            counts[0] += share.recordsOut();
            for (int later = 0; later < share.laterBranches().size(); later++) {
                counts[0] -= share.laterBranches().get(later);
                counts[later + 1] += share.laterBranches().get(later);
            }
        }
        return Arrays.stream(counts).boxed().toList();
    }
}
