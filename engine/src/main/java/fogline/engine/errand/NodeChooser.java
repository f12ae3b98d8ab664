package fogline.engine.errand;

import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/**
 * Chooses the node for a step's next errand. Each may have one for each of its threads, and one more so that it never
 * waits for the network. A faster node has room again sooner, and so gets more.
 */
final class NodeChooser {
    static final int NONE = -1;

    /** How long a node that has declined is left alone. */
    private static final long REST_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Post post;
    private final int[] out;
    private final long[] restsUntil;
    private int last;

    NodeChooser(Post post) {
        this.post = post;
        out = new int[post.peers.count()];
        restsUntil = new long[out.length];
        Arrays.fill(restsUntil, System.nanoTime());
    }

    /** How many errands all nodes have room for. */
    int capacity() {
        return IntStream.range(0, out.length).map(this::room).sum();
    }

    /** The least busy node with room, or {@link #NONE}. It counts as busier until {@link #release}. */
    synchronized int claim(boolean selfToo) {
        long now = System.nanoTime();
        int best = NONE;
        for (int step = 1; step <= out.length; step++) {
            int node = (last + step) % out.length;
            boolean free = out[node] < room(node) && now - restsUntil[node] >= 0;
            if (free && (selfToo || node != post.peers.self()) && (best == NONE || load(node) < load(best))) {
                best = node;
            }
        }
        if (best != NONE) {
            out[best]++;
            last = best;
        }
        return best;
    }

    synchronized void release(int node, boolean declined) {
        out[node]--;
        if (declined) {
            restsUntil[node] = System.nanoTime() + REST_NANOS;
        }
    }

    private int room(int node) {
        return post.threads(node) + 1;
    }

    private double load(int node) {
        return (double) out[node] / room(node);
    }
}
