package fogline.engine.errand;

import static java.util.Objects.requireNonNull;

import fogline.api.io.Reporter;
import fogline.engine.flow.Node;
import fogline.engine.state.PackedInput;
import fogline.engine.worker.Job;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Another node's pool. While that has records, one request waits there for its news, and new records go with the next
 * such request or by themselves. If the node declines or is lost, its records are done here.
 */
final class RemoteNodePool extends NodePool implements PoolNews.Hearer {
    /** A portion, and its rows that have no outcome yet. */
    private record Out(int number, Portion portion, BitSet open) {}

    private final int node;
    private final String step;
    private final Post post;
    private final SitePool pool;
    private final Reporter reporter;
    private final RemoteAttempts attempts;
    private final Map<Integer, Out> out = new ConcurrentHashMap<>();

    /** Held while jobs hear of their rows. They may then wait for the run's own lock, unlike holders of this object's. */
    private final Object telling = new Object();

    private final List<Out> unsent = new ArrayList<>();
    private int numbered;
    private boolean waiting;
    private boolean haltSent;
    private volatile boolean gone;
    private volatile double size;
    private volatile int runningSinceHalt = Integer.MAX_VALUE;

    RemoteNodePool(int node, Node.Step step, Post post, SitePool pool, Reporter reporter, RemoteAttempts attempts) {
        this.attempts = attempts;
        this.node = node;
        this.step = step.name();
        this.post = post;
        this.pool = pool;
        this.reporter = reporter;
        size = step.staffing().workers().orElse(1);
    }

    @Override
    double size() {
        return gone ? 0 : Math.max(1, size);
    }

    /** Until it has answered a halt, any of its records may be at work. */
    @Override
    int running() {
        return gone || out.isEmpty() ? 0 : Math.min(runningSinceHalt, Math.max(1, untried.get()));
    }

    @Override
    synchronized void take(Portion portion) {
        Out taken = new Out(numbered++, portion, new BitSet());
        taken.open().set(0, portion.size());
        out.put(taken.number(), taken);
        unsent.add(taken);
    }

    @Override
    void send() {
        boolean halted = pool.isHalted();
        boolean forNews;
        List<Out> portions;
        synchronized (this) {
            forNews = !waiting && !out.isEmpty();
            if (gone || (!forNews && unsent.isEmpty() && (haltSent || !halted || out.isEmpty()))) {
                return;
            }
            portions = List.copyOf(unsent);
            unsent.clear();
            waiting |= forNews;
            haltSent |= halted;
        }
        PoolOrder order = new PoolOrder(
                portions.stream()
                        .map(each -> PoolOrder.Rows.of(each.number(), each.portion()))
                        .toList(),
                halted,
                forNews);
        var unused = post.ask(node, step, order)
                .thenCompose(reply -> post.soon(() -> hear(order, reply)))
                .exceptionallyCompose(error -> post.soon(this::takeBack));
    }

    @Override
    void close() {
        synchronized (telling) {
            gone = true;
        }
    }

    @Override
    public Job job(int portion) {
        return requireNonNull(out.get(portion)).portion();
    }

    @Override
    public void settled(int portion, int row) {
        BitSet open = requireNonNull(out.get(portion)).open();
        open.clear(row);
        if (open.isEmpty()) {
            out.remove(portion);
        }
    }

    @Override
    public Reporter reporter() {
        return reporter;
    }

    @Override
    public RemoteAttempts attempts() {
        return attempts;
    }

    private boolean hear(PoolOrder order, PackedInput reply) throws IOException {
        if (!order.forNews()) {
            return false;
        }
        synchronized (telling) {
            if (gone) {
                return false;
            }
            PoolNews.Status status = PoolNews.tell(reply, this);
            size = status.size();
            runningSinceHalt = order.halted() ? status.running() : Integer.MAX_VALUE;
        }
        synchronized (this) {
            waiting = false;
        }
        pool.deal();
        return true;
    }

    private boolean takeBack() {
        synchronized (telling) {
            // Under the dealer's lock, so that nothing is dealt to it afterwards.
            synchronized (pool) {
                if (gone) {
                    return false;
                }
                gone = true;
            }
            new TreeMap<>(out).values().forEach(each -> each.open().stream().forEach(each.portion()::giveBack));
            return true;
        }
    }
}
