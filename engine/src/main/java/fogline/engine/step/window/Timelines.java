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
    // A slot's node is its two children and the halves of its position, side by side so as to share a cache line.
    private static final int EARLIER = 0;
    private static final int LATER = 1;
    private static final int HIGH_HALF = 2;
    private static final int LOW_HALF = 3;
    private static final int WIDTH = 4;

    private int[] roots = {};
    private int[] nodes = {};
    private boolean[] placed = {};

    void growKeys(int capacity) {
        int known = roots.length;
        if (capacity > known) {
            roots = Arrays.copyOf(roots, capacity);
            Arrays.fill(roots, known, capacity, NO_SLOT);
        }
    }

    void growSlots(int capacity) {
        nodes = Arrays.copyOf(nodes, Math.multiplyExact(WIDTH, capacity));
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
        return (long) nodes[WIDTH * slot + HIGH_HALF] << Integer.SIZE
                | Integer.toUnsignedLong(nodes[WIDTH * slot + LOW_HALF]);
    }

    /** The key's slot at this position, or {@code NO_SLOT}. */
    int at(int key, long position) {
        int root = approach(key, position);
        return root != NO_SLOT && position(root) == position ? root : NO_SLOT;
    }

    /** The key's last slot before this position, or {@code NO_SLOT}. */
    int before(int key, long position) {
        int root = approach(key, position);
        return root == NO_SLOT || position(root) < position ? root : liftChild(root, EARLIER, position);
    }

    /** The key's first slot at this position or after, or {@code NO_SLOT}. */
    int from(int key, long position) {
        int root = approach(key, position);
        return root == NO_SLOT || position(root) >= position ? root : liftChild(root, LATER, position);
    }

    /** Puts a slot at a position where the key has none. */
    void insert(int key, long position, int slot) {
        int root = approach(key, position);
        int side = root == NO_SLOT || position(root) < position ? EARLIER : LATER;
        link(slot, side, root);
        link(slot, opposite(side), root == NO_SLOT ? NO_SLOT : child(root, opposite(side)));
        if (root != NO_SLOT) {
            link(root, opposite(side), NO_SLOT);
        }
        nodes[WIDTH * slot + HIGH_HALF] = (int) (position >> Integer.SIZE);
        nodes[WIDTH * slot + LOW_HALF] = (int) position;
        placed[slot] = true;
        roots[key] = slot;
    }

    void remove(int key, int slot) {
        approach(key, position(slot));
        int previous = liftChild(slot, EARLIER, position(slot));
        roots[key] = hang(child(slot, LATER), LATER, previous, previous);
        placed[slot] = false;
    }

    /** Makes the slot at this position the root, or else a neighbour of the position. */
    private int approach(int key, long position) {
        int root = roots[key];
        if (root != NO_SLOT && position(root) != position) {
            root = splay(root, position);
            roots[key] = root;
        }
        return root;
    }

    private int liftChild(int parent, int side, long position) {
        if (child(parent, side) != NO_SLOT) {
            link(parent, side, splay(child(parent, side), position));
        }
        return child(parent, side);
    }

    /** Walks down towards the position, hanging what it passes on two trees that become the new root's children. */
    private int splay(int root, long position) {
        int top = root;
        int lowRoot = NO_SLOT;
        int lowEdge = NO_SLOT;
        int highRoot = NO_SLOT;
        int highEdge = NO_SLOT;
        while (position(top) != position) {
            int side = position < position(top) ? EARLIER : LATER;
            int below = child(top, side);
            if (below != NO_SLOT && (side == EARLIER ? position < position(below) : position > position(below))) {
                link(top, side, child(below, opposite(side)));
                link(below, opposite(side), top);
                top = below;
            }
            if (child(top, side) == NO_SLOT) {
                break;
            }
            if (side == EARLIER) {
                highRoot = hang(top, EARLIER, highEdge, highRoot);
                highEdge = top;
            } else {
                lowRoot = hang(top, LATER, lowEdge, lowRoot);
                lowEdge = top;
            }
            top = child(top, side);
        }
        link(top, EARLIER, hang(child(top, EARLIER), LATER, lowEdge, lowRoot));
        link(top, LATER, hang(child(top, LATER), EARLIER, highEdge, highRoot));
        return top;
    }

    /** Hangs a subtree on one side of the edge of a tree, which may be empty, and gives the root of the whole. */
    private int hang(int subtree, int side, int edge, int root) {
        if (edge == NO_SLOT) {
            return subtree;
        }
        link(edge, side, subtree);
        return root;
    }

    private int child(int parent, int side) {
        return nodes[WIDTH * parent + side];
    }

    private void link(int parent, int side, int child) {
        nodes[WIDTH * parent + side] = child;
    }

    private static int opposite(int side) {
        return side ^ 1;
    }
}
