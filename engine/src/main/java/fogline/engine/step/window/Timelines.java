package fogline.engine.step.window;

import static fogline.engine.aggregate.Accumulators.NO_SLOT;

import java.util.Arrays;

/**
 * Keeps each key's slots in order of their positions, such as pane numbers.
 *
 * <p>Each timeline is a splay tree (Sleator and Tarjan) in primitive arrays. The slot used last is at its root, so
 * records in time order need no search, and any other order takes logarithmic time.
 */
final class Timelines {
    private int[] roots = {};
    private long[] positions = {};
    private int[] earlier = {};
    private int[] later = {};
    private boolean[] placed = {};

    void growKeys(int capacity) {
        int known = roots.length;
        if (capacity > known) {
            roots = Arrays.copyOf(roots, capacity);
            Arrays.fill(roots, known, capacity, NO_SLOT);
        }
    }

    void growSlots(int capacity) {
        positions = Arrays.copyOf(positions, capacity);
        earlier = Arrays.copyOf(earlier, capacity);
        later = Arrays.copyOf(later, capacity);
        placed = Arrays.copyOf(placed, capacity);
    }

    boolean isEmpty(int key) {
        return roots[key] == NO_SLOT;
    }

    /** Whether the slot is on a timeline. */
    boolean holds(int slot) {
        return placed[slot];
    }

    long position(int slot) {
        return positions[slot];
    }

    /** The key's slot at this position, or {@code NO_SLOT}. */
    int at(int key, long position) {
        int root = approach(key, position);
        return root != NO_SLOT && positions[root] == position ? root : NO_SLOT;
    }

    /** The key's last slot before this position, or {@code NO_SLOT}. */
    int before(int key, long position) {
        int root = approach(key, position);
        return root == NO_SLOT || positions[root] < position ? root : liftChild(earlier, root, position);
    }

    /** The key's first slot at this position or after, or {@code NO_SLOT}. */
    int from(int key, long position) {
        int root = approach(key, position);
        return root == NO_SLOT || positions[root] >= position ? root : liftChild(later, root, position);
    }

    /** Puts a slot at a position where the key has none. */
    void insert(int key, long position, int slot) {
        int root = approach(key, position);
        earlier[slot] = NO_SLOT;
        later[slot] = NO_SLOT;
        if (root != NO_SLOT) {
            boolean rootIsEarlier = positions[root] < position;
            int[] towardsRoot = rootIsEarlier ? earlier : later;
            int[] away = rootIsEarlier ? later : earlier;
            towardsRoot[slot] = root;
            away[slot] = away[root];
            away[root] = NO_SLOT;
        }
        positions[slot] = position;
        placed[slot] = true;
        roots[key] = slot;
    }

    void remove(int key, int slot) {
        approach(key, positions[slot]);
        int previous = liftChild(earlier, slot, positions[slot]);
        if (previous != NO_SLOT) {
            later[previous] = later[slot];
        }
        roots[key] = previous == NO_SLOT ? later[slot] : previous;
        placed[slot] = false;
    }

    /** Makes the slot at this position the root, or else a neighbour of the position. */
    private int approach(int key, long position) {
        int root = roots[key];
        if (root != NO_SLOT && positions[root] != position) {
            root = splay(root, position);
            roots[key] = root;
        }
        return root;
    }

    private int liftChild(int[] side, int parent, long position) {
        if (side[parent] != NO_SLOT) {
            side[parent] = splay(side[parent], position);
        }
        return side[parent];
    }

    /** Walks down towards the position, hanging what it passes on two trees that become the new root's children. */
    private int splay(int root, long position) {
        int top = root;
        int lowRoot = NO_SLOT;
        int lowEdge = NO_SLOT;
        int highRoot = NO_SLOT;
        int highEdge = NO_SLOT;
        while (positions[top] != position) {
            boolean back = position < positions[top];
            int[] ahead = back ? earlier : later;
            int child = ahead[top];
            if (child != NO_SLOT && (back ? position < positions[child] : position > positions[child])) {
                int[] behind = back ? later : earlier;
                ahead[top] = behind[child];
                behind[child] = top;
                top = child;
            }
            if (ahead[top] == NO_SLOT) {
                break;
            }
            if (back) {
                highRoot = hang(top, earlier, highEdge, highRoot);
                highEdge = top;
            } else {
                lowRoot = hang(top, later, lowEdge, lowRoot);
                lowEdge = top;
            }
            top = ahead[top];
        }
        earlier[top] = hang(earlier[top], later, lowEdge, lowRoot);
        later[top] = hang(later[top], earlier, highEdge, highRoot);
        return top;
    }

    /** Hangs a subtree on one side of a tree's edge, and gives the root of the whole. */
    private static int hang(int subtree, int[] side, int edge, int root) {
        if (edge == NO_SLOT) {
            return subtree;
        }
        side[edge] = subtree;
        return root;
    }
}
