package fogline.engine.metrics;

import fogline.engine.sizing.Bound;
import fogline.engine.usage.Capacity;
import fogline.engine.worker.PoolReport;
import fogline.engine.worker.Pools;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** The figures of the worker pools, and of the machine that they share. */
public record PoolMetrics(MetricsPage page, List<PoolReport> pools) {
    public static void addTo(MetricsPage page, Pools all) {
        PoolMetrics metrics = new PoolMetrics(page, all.reports());
        metrics.addDecisions();
        metrics.addWork();
        metrics.addUse();
        all.capacity().ifPresent(metrics::addMachine);
    }

    private void addDecisions() {
        plain(
                "pool_workers",
                "The pool's size. A fraction is a worker that rests between attempts.",
                pool -> pool.decision().workers());
        plain("pool_priority", "Its priority.", pool -> pool.staffing().priority());
        labelled(
                "pool_decision",
                "Why it has this size.",
                "reason",
                pool -> Map.of(pool.decision().reason().label(), 1));
        labelled(
                "pool_decisions_total",
                "Changes of its size or of the reason for it.",
                "reason",
                pool -> pool.decisions().entrySet().stream()
                        .collect(Collectors.toMap(each -> each.getKey().label(), Map.Entry::getValue)));
        labelled(
                "pool_ceiling_workers",
                "The workers that its share of each resource allows.",
                "bound",
                pool -> Arrays.stream(Bound.values())
                        .collect(Collectors.toMap(Bound::label, pool.decision().ceiling()::allowedBy)));
    }

    private void addWork() {
        labelled(
                "pool_records",
                "Records that the pool has been given.",
                "state",
                pool -> Map.of("queued", pool.ready(), "running", pool.running(), "between_attempts", pool.paused()));
        labelled(
                "pool_attempts_total",
                "Attempts that have ended. A success or a lasting failure is an answer.",
                "outcome",
                pool -> Map.of(
                        "answered", pool.totals().answered(),
                        "overloaded", pool.totals().overloaded(),
                        "timed_out", pool.totals().timedOut(),
                        "failed", pool.totals().failed()));
        plain(
                "pool_answer_seconds_total",
                "The time of the answered attempts, without earlier attempts and pauses.",
                pool -> pool.totals().answerSeconds());
        plain(
                "pool_busy_seconds_total",
                "The time that workers have spent in attempts.",
                pool -> pool.totals().busySeconds());
    }

    private void addUse() {
        plain(
                "pool_cpu_seconds_total",
                "The CPU time of its threads and programs.",
                pool -> pool.totals().cpuSeconds());
        plain(
                "pool_core_wait_seconds_total",
                "The time that they have waited for a core.",
                pool -> pool.totals().coreWaitSeconds());
        plain(
                "pool_io_operations_total",
                "An estimate of their reads and writes of a disk.",
                pool -> pool.totals().ioOperations());
        plain("pool_worker_bytes", "The most memory that a busy worker is taken to hold.", PoolReport::bytesPerWorker);
    }

    private void addMachine(Capacity capacity) {
        page.gauge("machine_cores", "The cores that the machine or its container allows.", capacity.cores());
        page.gauge("machine_memory_limit_bytes", "The memory that it allows.", (double)
                capacity.memory().limit());
        page.gauge("machine_memory_used_bytes", "How much of that is in use, without cached files.", (double)
                capacity.memory().used());
        page.gauge("heap_limit_bytes", "The heap for objects that last.", (double)
                capacity.heap().limit());
        page.gauge("heap_used_bytes", "How much of that is in use, with garbage.", (double)
                capacity.heap().used());
        page.gauge(
                "memory_tight",
                "1 while pools shrink and sources are slowed for lack of memory.",
                capacity.isTight() ? 1 : 0);
    }

    private void plain(String name, String help, ToDoubleFunction<PoolReport> figure) {
        family(name, help);
        pools.forEach(pool -> page.sample(
                name,
                figure.applyAsDouble(pool),
                "flow",
                pool.name().flow(),
                "step",
                pool.name().step()));
    }

    private void labelled(String name, String help, String label, Function<PoolReport, Map<String, Number>> figures) {
        family(name, help);
        for (PoolReport pool : pools) {
            new TreeMap<>(figures.apply(pool))
                    .forEach((key, value) -> page.sample(
                            name,
                            value.doubleValue(),
                            "flow",
                            pool.name().flow(),
                            "step",
                            pool.name().step(),
                            label,
                            key));
        }
    }

    private void family(String name, String help) {
        page.family(name, name.endsWith("_total") ? "counter" : "gauge", help);
    }
}
