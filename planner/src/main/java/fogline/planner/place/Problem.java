package fogline.planner.place;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What is to be placed, and on what. No number is negative.
 *
 * @param delay from each node to each node. A stream that is served at home has none, whatever the diagonal says
 */
public record Problem(List<Node> nodes, double[][] delay, List<Task> tasks) {
    /** Its bandwidth is for what it sends and receives together, and may be infinite. */
    public record Node(String name, double bandwidth) {}

    /** Its copy costs are by node, and infinite where no copy may be. Without any, copies are free everywhere. */
    public record Task(String name, int copies, List<Stream> streams, double[] copyCosts) {
        public Task(String name, int copies, List<Stream> streams) {
            this(name, copies, streams, new double[0]);
        }

        public Task withCopyCosts(double[] costs) {
            return new Task(name, copies, streams, costs);
        }

        double copyCost(int node) {
            return copyCosts.length == 0 ? 0 : copyCosts[node];
        }
    }

    /** Its weight is how many times its delay counts. */
    public record Stream(String name, int home, double rate, double weight) {
        public Stream(String name, int home, double rate) {
            this(name, home, rate, 1);
        }
    }

    /** The same problem with each task's copies held to these nodes, which leaves only the routes to choose. */
    public Problem withCopiesAt(int[][] copies) {
        List<Task> held = new ArrayList<>();
        for (Task task : tasks) {
            double[] costs = new double[nodes.size()];
            Arrays.fill(costs, Double.POSITIVE_INFINITY);
            for (int node : copies[held.size()]) {
                costs[node] = task.copyCost(node);
            }
            held.add(task.withCopyCosts(costs));
        }
        return new Problem(nodes, delay, held);
    }

    double cost(Stream stream, int node) {
        return node == stream.home() ? 0 : stream.weight() * delay[stream.home()][node];
    }

    double cost(Placement placement) {
        double cost = 0;
        for (int t = 0; t < tasks.size(); t++) {
            Task task = tasks.get(t);
            for (int node : placement.copies()[t]) {
                cost += task.copyCost(node);
            }
            for (int s = 0; s < task.streams().size(); s++) {
                cost += cost(task.streams().get(s), placement.routes()[t][s]);
            }
        }
        return cost;
    }
}
