package fogline.engine.journal;

import fogline.api.data.Runs;
import fogline.api.step.Holder;
import fogline.api.step.StateWriter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongSupplier;

/** Finds out which runs the steps hold. One thread calls it. */
final class Holdings implements Holder {
    private final Map<String, LongSupplier> queues = new HashMap<>();
    private Map<String, Long> queued = Map.of();
    private Map<String, RunSet> before = new HashMap<>();
    private Map<String, RunSet> now = new HashMap<>();

    @Override
    public String howToHoldLess() {
        return "It notes each run whose records wait in a step, so let fewer wait, or set \"journal: false\" for the flow.";
    }

    void addQueue(String step, LongSupplier length) {
        queues.put(step, length);
    }

    /** Notes the runs of all rows that a step saves. A queue is known by its length, since much of it may be in files. */
    StateWriter watching(String step, StateWriter writer) {
        return queues.containsKey(step)
                ? writer
                : (table, rows, keyColumns) -> {
                    Runs runs = rows.runs();
                    if (runs != null) {
                        Arrays.stream(runs.numbers()).forEach(now.computeIfAbsent(step, name -> new RunSet())::add);
                    }
                    writer.write(table, rows, keyColumns);
                };
    }

    boolean haveQueuesMoved() {
        return !lengths().equals(queued);
    }

    /** What was noted since the last cut. */
    Fact.Cut cut(long number) {
        Set<String> steps = new TreeSet<>(before.keySet());
        steps.addAll(now.keySet());
        List<Fact.Kept> kept = steps.stream()
                .map(step -> new Fact.Kept(step, onlyIn(now, before, step), onlyIn(before, now, step)))
                .filter(change -> change.added().size() + change.released().size() > 0)
                .toList();
        before = now;
        now = new HashMap<>();
        queued = lengths();
        return new Fact.Cut(number, queued, kept);
    }

    private Map<String, Long> lengths() {
        Map<String, Long> lengths = new HashMap<>();
        queues.forEach((step, length) -> lengths.put(step, length.getAsLong()));
        lengths.values().removeIf(length -> length == 0);
        return lengths;
    }

    private static RunSet onlyIn(Map<String, RunSet> one, Map<String, RunSet> other, String step) {
        return one.getOrDefault(step, new RunSet()).without(other.getOrDefault(step, new RunSet()));
    }
}
