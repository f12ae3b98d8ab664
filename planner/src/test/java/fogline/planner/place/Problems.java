package fogline.planner.place;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Random problems. */
final class Problems {
    private Problems() {}

    /** Small enough to try every placement, and often too tight for any. */
    static Problem tiny(Random random, boolean hasCopyCosts) {
        int nodes = 1 + random.nextInt(5);
        int tasks = 1 + random.nextInt(3);
        double[] units = {1, 1, 0.1, 1e6, Math.PI};
        double rateUnit = units[random.nextInt(units.length)];
        double delayUnit = units[random.nextInt(units.length)];
        int tightness = 8 + random.nextInt(25);
        List<Problem.Task> list = new ArrayList<>();
        for (int t = 0; t < tasks; t++) {
            List<Problem.Stream> streams = new ArrayList<>();
            for (int s = random.nextInt(2 + 7 / tasks); s > 0; s--) {
                streams.add(new Problem.Stream(
                        "s" + t + s,
                        random.nextInt(nodes),
                        rateUnit * random.nextInt(9),
                        random.nextInt(6) == 0 ? random.nextInt(4) : 1));
            }
            Problem.Task task = new Problem.Task("t" + t, 1 + random.nextInt(Math.min(nodes, 2 + 1 / tasks)), streams);
            double[] costs = random.doubles(nodes)
                    .map(draw -> draw < 0.2 ? Double.POSITIVE_INFINITY : delayUnit * Math.floor(20 * draw))
                    .toArray();
            list.add(hasCopyCosts ? task.withCopyCosts(costs) : task);
        }
        double[] bandwidths = random.ints(nodes, 0, tightness)
                .mapToDouble(amount -> amount * rateUnit)
                .toArray();
        return new Problem(nodes(bandwidths), delays(random, nodes, delayUnit), list);
    }

    /** Tight, on a line, at whose end is a node with room for everything. */
    static Problem withCloud(Random random, int nodes, int tasks, int streams) {
        double[] bandwidths = random.doubles(nodes)
                .map(draw -> Math.floor(draw * 8 * tasks * streams / nodes))
                .toArray();
        bandwidths[nodes - 1] = Double.POSITIVE_INFINITY;
        List<Problem.Task> list = new ArrayList<>();
        for (int t = 0; t < tasks; t++) {
            List<Problem.Stream> own = new ArrayList<>();
            for (int s = 0; s < streams; s++) {
                own.add(new Problem.Stream("s" + t + "-" + s, random.nextInt(nodes - 1), 1 << random.nextInt(5)));
                bandwidths[own.get(s).home()] += own.get(s).rate();
            }
            list.add(new Problem.Task("t" + t, 2 + random.nextInt(2), own));
        }
        double[][] delay = delays(random, nodes, 1);
        for (int from = 0; from < nodes; from++) {
            for (int to = 0; to < nodes; to++) {
                delay[from][to] += 20 * Math.abs(from - to);
            }
        }
        return new Problem(nodes(bandwidths), delay, list);
    }

    static List<Problem.Node> nodes(double... bandwidths) {
        return IntStream.range(0, bandwidths.length)
                .mapToObj(n -> new Problem.Node("n" + n, bandwidths[n]))
                .toList();
    }

    /** Not symmetric, and not zero on the diagonal. */
    private static double[][] delays(Random random, int nodes, double unit) {
        return IntStream.range(0, nodes)
                .mapToObj(from -> random.ints(nodes, 0, 50)
                        .mapToDouble(delay -> delay * unit)
                        .toArray())
                .toArray(double[][]::new);
    }
}
