package fogline.cluster.message;

import java.util.List;

/** The last minutes of nodes and their pools. Times are seconds since 1970, and shares run from 0 to 1. */
public record LoadHistory(List<NodeLoad> nodes, List<PoolSizes> pools) {
    /** A node's share of its cores, and of the heap that it may use. */
    public record NodeLoad(String address, List<Long> times, List<Double> cpu, List<Double> memory) {}

    /** A pool's size on one node. */
    public record PoolSizes(
            String flow, String step, String node, List<Long> times, List<Double> sizes, List<Change> changes) {}

    /** A new size, and why. */
    public record Change(long time, double size, String reason) {}

    public static LoadHistory of(List<LoadHistory> ofNodes) {
        return new LoadHistory(
                ofNodes.stream().flatMap(one -> one.nodes.stream()).toList(),
                ofNodes.stream().flatMap(one -> one.pools.stream()).toList());
    }
}
