package fogline.cluster.view;

import fogline.cluster.message.LoadHistory;
import fogline.cluster.message.NodeStatus;
import fogline.engine.worker.Daemons;
import fogline.engine.worker.PoolName;
import fogline.engine.worker.PoolReport;
import fogline.engine.worker.Pools;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Notes this process's load and pools every two seconds, and keeps five minutes of that. */
public final class LoadRecorder implements AutoCloseable {
    private static final int PERIOD_SECONDS = 2;
    private static final int KEPT = 150;

    private record Reading(long time, NodeStatus.Load load, List<PoolReport> pools) {}

    private final String node;
    private final Deque<Reading> readings = new ArrayDeque<>();
    private final ScheduledExecutorService clock =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("load history"));

    public LoadRecorder(String node) {
        this.node = node;
        var unused = clock.scheduleAtFixedRate(this::read, 0, PERIOD_SECONDS, TimeUnit.SECONDS);
    }

    public synchronized LoadHistory history() {
        LoadHistory.NodeLoad load = new LoadHistory.NodeLoad(
                node,
                readings.stream().map(Reading::time).toList(),
                readings.stream().map(reading -> reading.load.cpu()).toList(),
                readings.stream()
                        .map(reading ->
                                Math.round(1000.0 * reading.load.heapUsed() / reading.load.heapLimit()) / 1000.0)
                        .toList());
        return new LoadHistory(
                List.of(load),
                Pools.shared().reports().stream()
                        .map(pool -> sizes(pool.name()))
                        .toList());
    }

    @Override
    public void close() {
        clock.shutdownNow();
    }

    private LoadHistory.PoolSizes sizes(PoolName name) {
        List<Long> times = new ArrayList<>();
        List<Double> sizes = new ArrayList<>();
        List<LoadHistory.Change> changes = new ArrayList<>();
        for (Reading reading : readings) {
            reading.pools.stream()
                    .filter(pool -> pool.name().equals(name))
                    .findFirst()
                    .ifPresent(pool -> {
                        double size = pool.decision().workers();
                        if (!sizes.isEmpty() && sizes.get(sizes.size() - 1) != size) {
                            changes.add(new LoadHistory.Change(
                                    reading.time, size, pool.decision().reason().text()));
                        }
                        times.add(reading.time);
                        sizes.add(size);
                    });
        }
        return new LoadHistory.PoolSizes(name.flow(), name.step(), node, times, sizes, changes);
    }

    private synchronized void read() {
        if (readings.size() == KEPT) {
            readings.removeFirst();
        }
        readings.add(new Reading(
                Instant.now().getEpochSecond(),
                NodeStatus.Load.here(),
                Pools.shared().reports()));
    }
}
