package fogline.engine.errand;

import fogline.api.io.Reporter;
import fogline.engine.flow.Node;
import fogline.engine.journal.AttemptLog;
import fogline.engine.worker.Job;
import fogline.engine.worker.Pool;
import fogline.engine.worker.Workforce;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * The pools of all nodes, working for one backlog. Records are dealt out oldest first, to the node that is least busy
 * for its size. Each has enough for its workers and a little more, so a faster one comes back for more sooner.
 */
final class SitePool implements Workforce {
    /** A node has this much work waiting for each worker, which hides the network. */
    private static final double NANOS_IN_RESERVE = 200e6;

    /** Quicker attempts cost less than sending them would. */
    private static final double NANOS_TO_SEND = 200e3;

    /** A pool that sizes itself grows only while it has records waiting. */
    private static final int ROOM_TO_GROW = 3;

    private final boolean auto;

    /** This node's comes first. */
    private final List<NodePool> nodes = new ArrayList<>();

    private final Queue<Job> jobs = new ConcurrentLinkedQueue<>();
    private int nextRow;
    private volatile double typicalNanos = Double.POSITIVE_INFINITY;
    private volatile boolean halted;

    SitePool(Pool own, Node.Step step, Post post, Reporter reporter, @Nullable AttemptLog log) {
        auto = step.staffing().workers().isEmpty();
        nodes.add(new LocalNodePool(own));
        for (int node = 0; node < post.peers.count(); node++) {
            if (node != post.peers.self()) {
                nodes.add(new RemoteNodePool(node, step, post, this, reporter, new RemoteAttempts(log)));
            }
        }
    }

    @Override
    public void submit(Job job) {
        jobs.add(job);
        deal();
    }

    @Override
    public void wake() {
        deal();
    }

    @Override
    public void halt() {
        halted = true;
        nodes.forEach(NodePool::send);
    }

    @Override
    public double size() {
        return nodes.stream().mapToDouble(NodePool::size).sum();
    }

    @Override
    public int running() {
        return nodes.stream().mapToInt(NodePool::running).sum();
    }

    @Override
    public void close() {
        halt();
        nodes.forEach(NodePool::close);
    }

    boolean isHalted() {
        return halted;
    }

    void deal() {
        synchronized (this) {
            while (dealOnce()) {}
        }
        nodes.forEach(NodePool::send);
    }

    /** Takes back a row of a node that cannot work on it. */
    void redo(Job job, int row) {
        give(nodes.get(0), job, row, row + 1);
    }

    void timed(long nanos) {
        double before = typicalNanos;
        typicalNanos = Double.isInfinite(before) ? (double) nanos : before + (nanos - before) / 8;
    }

    /** A record has had its first attempt. One that pauses before another takes no worker, and so no room. */
    void tried(NodePool node) {
        node.untried.decrementAndGet();
        if (node instanceof LocalNodePool && room(node) > 0 && !jobs.isEmpty()) {
            deal();
        }
    }

    private boolean dealOnce() {
        Job job = jobs.peek();
        NodePool node = job == null || halted ? null : leastBusy();
        if (job == null || node == null) {
            return false;
        }
        int size = job.records().size();
        int fair = Math.max(1, (size - nextRow) / (isWorthSending() ? nodes.size() : 1));
        int most = nextRow + Math.max(1, Math.min(room(node), fair));
        int from = nextRow;
        while (nextRow < most && job.mayStart(nextRow)) {
            nextRow++;
        }
        if (nextRow == from) {
            return false;
        }
        give(node, job, from, nextRow);
        if (nextRow == size) {
            jobs.remove();
            nextRow = 0;
        }
        return true;
    }

    private void give(NodePool node, Job job, int from, int to) {
        node.untried.addAndGet(to - from);
        node.take(new Portion(job, from, to, node, this));
    }

    private @Nullable NodePool leastBusy() {
        NodePool best = null;
        for (NodePool node : isWorthSending() ? nodes : nodes.subList(0, 1)) {
            best = room(node) > 0 && (best == null || node.load() < best.load()) ? node : best;
        }
        return best;
    }

    private boolean isWorthSending() {
        return typicalNanos >= NANOS_TO_SEND;
    }

    /** It has none until a good part of its reserve is used, so that quick records travel together. */
    private int room(NodePool node) {
        double size = node.size();
        double reserve = Math.min(1 << 20, size * NANOS_IN_RESERVE / Math.max(1, typicalNanos));
        int room = (int) (Math.ceil(auto ? ROOM_TO_GROW * size : size) + Math.round(reserve)) - node.untried.get();
        return room >= reserve / 4 ? room : 0;
    }
}
