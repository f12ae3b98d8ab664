package fogline.engine.sizing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * Sizes all the pools of a machine together: {@link Sharing} gives each a ceiling from what its workers are measured to
 * use, and its {@link Controller} finds the size beneath that. One thread at a time may use it.
 *
 * @param <K> whatever tells the pools apart
 */
public final class Sizer<K> {
    /** Each worker is a thread, whose cost to the system no sample shows. */
    public static final int MOST_WORKERS = 4096;

    /** What is left for the other pools even if those of fixed size take the whole machine. */
    private static final double LEAST_LEFT = 0.1;

    private static final double ANY = Double.POSITIVE_INFINITY;

    private final Map<K, PoolSizer> pools = new HashMap<>();

    /** Takes a sample of every pool, best some 50 ms after the last. A pool that has none is forgotten. */
    public Map<K, Decision> decide(Machine machine, Map<K, Sample> samples) {
        pools.keySet().retainAll(samples.keySet());
        Map<K, Decision> decisions = new LinkedHashMap<>();
        Map<K, PoolSizer> automatic = new LinkedHashMap<>();
        List<Demand> demands = new ArrayList<>();
        List<Demand> fixed = new ArrayList<>();
        samples.forEach((key, sample) -> {
            PoolSizer pool = pools.computeIfAbsent(key, unused -> new PoolSizer());
            Demand demand = pool.observe(sample, machine.memoryShort());
            if (pool.isFixed()) {
                fixed.add(demand);
                decisions.put(key, pool.decide(new Ceiling(ANY, ANY, ANY, ANY)));
            } else {
                demands.add(demand);
                automatic.put(key, pool);
            }
        });
        Iterator<Ceiling> shares =
                Sharing.ceilings(leftBy(fixed, machine.allowed()), demands).iterator();
        automatic.forEach((key, pool) -> decisions.put(key, pool.decide(shares.next())));
        return decisions;
    }

    private static Resources leftBy(List<Demand> fixed, Resources all) {
        return new Resources(
                leftBy(fixed, all.cores(), Resources::cores),
                leftBy(fixed, all.memory(), Resources::memory),
                leftBy(fixed, all.iops(), Resources::iops));
    }

    private static double leftBy(List<Demand> fixed, double all, ToDoubleFunction<Resources> resource) {
        double taken = fixed.stream()
                .mapToDouble(pool -> pool.most() * resource.applyAsDouble(pool.worker()))
                .sum();
        return Math.max(LEAST_LEFT * all, all - taken / Sharing.USABLE);
    }
}
