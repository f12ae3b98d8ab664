package fogline.engine.step.window;

import static fogline.engine.aggregate.Accumulators.NO_SLOT;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Merges a key's panes into its windows, one window after another, at a cost that does not grow with their overlap.
 *
 * <p>Every window holds one pivot, a pane whose number is a multiple of the panes in a window. The window is a tail that
 * runs up to the pivot, and a head that runs on from it. All tails of a pivot are made in one pass backwards, and its
 * head only grows (van Herk, Gil and Werman). As pivots are fixed, sums round alike whenever they are made.
 */
final class PaneMerger {
    // Merging up to this many panes afresh for each window is cheaper than keeping tails.
    private static final int FEW_PANES = 8;

    /** One key's tails, the longest last, and its head. */
    private static final class Parts {
        final long pivot;
        final IntArrayList tails = new IntArrayList();
        final int head;
        long headEnd;

        Parts(long pivot, int head) {
            this.pivot = pivot;
            this.head = head;
            this.headEnd = pivot;
        }
    }

    private final Slots slots;
    private final Timelines timelines;
    private final Grid grid;
    private final boolean keepsParts;
    private @Nullable Parts[] partsOfKey = {};

    PaneMerger(Slots slots, Grid grid) {
        this.slots = slots;
        this.timelines = slots.timelines;
        this.grid = grid;
        // Where slots keep their values, each tail would copy them, and a result has to read them all anyway.
        this.keepsParts = grid.panesPerWindow() > FEW_PANES && !slots.accumulators.keepValues();
    }

    /** Gives a new slot that holds the key's window, and frees the panes that no later window has. */
    int close(int key, long window) {
        int whole = slots.blank(key);
        Parts parts = keepsParts ? parts(key, grid.firstPane(window)) : null;
        if (parts == null) {
            mergePanes(whole, grid.firstPane(window), grid.endPane(window));
        } else {
            mergePanes(parts.head, parts.headEnd, grid.endPane(window));
            parts.headEnd = grid.endPane(window);
            if (!parts.tails.isEmpty()) {
                slots.merge(whole, parts.tails.topInt());
            }
            slots.merge(whole, parts.head);
        }
        freePanes(key, grid.firstPane(window + 1), parts);
        return whole;
    }

    /** Drops what was merged for a key: one of its panes has changed since, or it has none in the next window. */
    void forget(int key) {
        Parts parts = key < partsOfKey.length ? partsOfKey[key] : null;
        if (parts != null) {
            slots.release(parts.tails.toIntArray());
            slots.release(parts.head);
            partsOfKey[key] = null;
        }
    }

    private Parts parts(int key, long firstPane) {
        if (key >= partsOfKey.length) {
            partsOfKey = Arrays.copyOf(partsOfKey, slots.keyNumbers.capacity());
        }
        long pivot = firstPane + Math.floorMod(-firstPane, grid.panesPerWindow());
        Parts parts = partsOfKey[key];
        if (parts == null || parts.pivot != pivot) {
            forget(key);
            parts = new Parts(pivot, slots.blank(key));
            makeTails(key, parts);
            partsOfKey[key] = parts;
        }
        return parts;
    }

    private void makeTails(int key, Parts parts) {
        int pane = timelines.before(key, parts.pivot);
        while (pane != NO_SLOT) {
            int tail = slots.blank(key);
            slots.merge(tail, pane);
            if (!parts.tails.isEmpty()) {
                slots.merge(tail, parts.tails.topInt());
            }
            parts.tails.push(tail);
            pane = timelines.before(key, timelines.position(pane));
        }
    }

    private void mergePanes(int into, long from, long to) {
        int key = slots.key(into);
        int pane = timelines.from(key, from);
        while (pane != NO_SLOT && timelines.position(pane) < to) {
            slots.merge(into, pane);
            pane = timelines.from(key, timelines.position(pane) + 1);
        }
    }

    private void freePanes(int key, long end, @Nullable Parts parts) {
        for (int pane = timelines.before(key, end); pane != NO_SLOT; pane = timelines.before(key, end)) {
            slots.detach(pane);
            slots.release(pane);
            if (parts != null && !parts.tails.isEmpty()) {
                slots.release(parts.tails.popInt());
            }
        }
    }
}
