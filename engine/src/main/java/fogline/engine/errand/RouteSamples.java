package fogline.engine.errand;

import fogline.api.data.Batch;
import fogline.engine.runtime.Tap;
import java.util.List;

/** A few of the records that leave each step of a {@link Route} on this node. */
final class RouteSamples {
    private final List<String> steps;
    private final List<Tap> taps;

    RouteSamples(List<String> steps) {
        this.steps = steps;
        this.taps = steps.stream().map(step -> new Tap()).toList();
    }

    /** What leaves the folder, which comes after the steps, is no record. */
    synchronized void offer(int place, Batch batch) {
        if (place < taps.size()) {
            taps.get(place).offer(batch);
        }
    }

    synchronized List<Batch> of(String step) {
        return steps.contains(step) ? taps.get(steps.indexOf(step)).sample() : List.of();
    }
}
