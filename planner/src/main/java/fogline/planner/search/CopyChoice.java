package fogline.planner.search;

import fogline.planner.expand.Expansion;
import fogline.planner.place.Limits;
import fogline.planner.place.Outcome;
import fogline.planner.place.Problem;
import fogline.planner.place.Solver;
import fogline.planner.sites.Resources;
import fogline.planner.sites.Sites;
import fogline.planner.traffic.Route;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Chooses the sites of copies and the routes to them together, as a placement problem. Each unit of a copied part is a
 * stream, whose home is the site of its heaviest input.
 */
final class CopyChoice {
    private static final int WORK = 40;

    private CopyChoice() {}

    /** Moves those units, whether or not the layout gains by it. The solver knows nothing of cores and memory. */
    static void apply(Workload work, List<Resources> limits, SiteLayout layout) {
        if (work.copies().isEmpty()) {
            return;
        }
        Sites sites = work.sites();
        List<Problem.Node> nodes = IntStream.range(0, sites.size())
                .mapToObj(site ->
                        new Problem.Node(sites.name(site), limits.get(site).bandwidth()))
                .toList();
        double[][] delay = new double[sites.size()][sites.size()];
        for (int from = 0; from < delay.length; from++) {
            for (int to = 0; to < delay.length; to++) {
                int broker = sites.brokers().between(from, to);
                delay[from][to] = from == to
                        ? 0
                        : 1
                                + sites.delays().millis(from, broker)
                                + sites.delays().millis(broker, to);
            }
        }
        List<Problem.Task> tasks =
                work.copies().stream().map(copies -> task(copies, work, layout)).toList();
        if (Solver.solve(new Problem(nodes, delay, tasks), Limits.ofWork(WORK)) instanceof Outcome.Placed placed) {
            for (int task = 0; task < tasks.size(); task++) {
                List<Integer> units = work.copies().get(task).units();
                for (int stream = 0; stream < units.size(); stream++) {
                    int site = placed.placement().routes()[task][stream];
                    if (work.units().get(units.get(stream)).allowed().get(site)) {
                        layout.move(units.get(stream), site);
                    }
                }
            }
        }
    }

    private static Problem.Task task(Expansion.Copies copies, Workload work, SiteLayout layout) {
        double[] costs = new double[work.sites().size()];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        List<Problem.Stream> streams = new ArrayList<>();
        for (int unit : copies.units()) {
            work.units().get(unit).allowed().stream().forEach(site -> costs[site] = 0);
            streams.add(stream(copies.name() + " " + streams.size(), unit, work, layout));
        }
        return new Problem.Task(copies.name(), copies.sites(), streams, costs);
    }

    private static Problem.Stream stream(String name, int unit, Workload work, SiteLayout layout) {
        Problem.Stream heaviest = new Problem.Stream(name, layout.site(unit), 0);
        for (Workload.Feed feed : layout.feeds(unit)) {
            int home = layout.site(feed.from());
            for (Workload.Reader reader : feed.readers()) {
                double rate =
                        Math.ceil(Route.of(reader.wire(), home, work.sites().hub(), work.sites())
                                .writer()
                                .bandwidth());
                if (reader.unit() == unit && rate > heaviest.rate()) {
                    heaviest = new Problem.Stream(name, home, rate, rate / 1000);
                }
            }
        }
        return heaviest;
    }
}
