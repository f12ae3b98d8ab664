package fogline.engine.errand;

import fogline.engine.runtime.StepFigures;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the steps of a {@link Route} have done, counted on the home as each stretch is let in. */
final class RouteCounts {
    private final List<String> names;
    private final @Nullable String window;
    private final long[] given;
    private final long[] rejected;
    private long stretches;
    private long nanos;

    RouteCounts(Route route) {
        names = route.names();
        window = route.window() == null ? null : route.window().name();
        given = new long[names.size() + 1];
        rejected = new long[names.size()];
    }

    /** Gives how many records the stretch held. */
    synchronized long add(Outcome outcome) {
        long before = read();
        Arrays.setAll(given, step -> given[step] + outcome.given()[step]);
        for (Outcome.Item item : outcome.items()) {
            if (item instanceof Outcome.Reject reject) {
                rejected[reject.step()]++;
            }
        }
        stretches++;
        return read() - before;
    }

    synchronized void addTime(long more) {
        nanos += more;
    }

    /** The run saw only what came out at the end. All the time of the errands counts as the source's. */
    synchronized StepFigures correct(StepFigures seen) {
        int step = names.indexOf(seen.step());
        if (step == 0) {
            return seen.withCounts(read(), given[0], rejected[0]).withTasks(stretches, nanos / 1e9);
        } else if (step > 0) {
            return seen.withCounts(given[step - 1], given[step], rejected[step]);
        }
        long folded = seen.step().equals(window) ? given[names.size() - 1] - given[names.size()] : 0;
        return seen.withCounts(seen.recordsIn() + folded, seen.recordsOut(), seen.rejects());
    }

    private long read() {
        return given[0] + rejected[0];
    }
}
