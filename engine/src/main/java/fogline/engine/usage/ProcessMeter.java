package fogline.engine.usage;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** What this process uses, with the programs that it has started. It reads only when it is asked, and only on Linux. */
public final class ProcessMeter {
    private static final long WINDOW_NANOS = TimeUnit.MINUTES.toNanos(1);
    private static final long LEAST_NANOS = TimeUnit.SECONDS.toNanos(1);

    /**
     * One answer.
     *
     * @param cores the mean since the first question of the last minute; empty if that was under a second ago
     * @param bytes the memory that it shares with no other process
     */
    public record Use(Optional<Double> cores, Optional<Double> bytes) {}

    private record Reading(long nanos, double cpuSeconds) {}

    private final Deque<Reading> readings = new ArrayDeque<>();

    public synchronized Use read() {
        Optional<ProcessTree> tree = ProcessTree.of(ProcessHandle.current().pid());
        return new Use(tree.flatMap(own -> cores(new Reading(System.nanoTime(), own.cpuSeconds()))), tree.map(own ->
                (double) own.bytes()));
    }

    private Optional<Double> cores(Reading now) {
        readings.removeIf(reading -> now.nanos - reading.nanos > WINDOW_NANOS);
        if (readings.isEmpty() || now.nanos - readings.getLast().nanos >= LEAST_NANOS) {
            readings.add(now);
        }
        Reading first = readings.getFirst();
        long nanos = now.nanos - first.nanos;
        return nanos < LEAST_NANOS
                ? Optional.empty()
                : Optional.of(Math.max(0, now.cpuSeconds - first.cpuSeconds) * 1e9 / (double) nanos);
    }
}
