package fogline.engine.step.window;

import static fogline.engine.aggregate.Accumulators.NO_SLOT;

import fogline.api.step.Output;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Windows that overlap. A record is added once, to its pane, and panes are merged as each window closes. */
final class SlidingWindows extends TimeWindows {
    private final PaneMerger merger = new PaneMerger(slots, grid);
    // The keys known to have records in the next window to close. Others join them from the agenda.
    private final IntArrayList members = new IntArrayList();
    private boolean[] isMember = {};
    private long next;

    SlidingWindows(WindowPlan plan, TimeGrid timeGrid) {
        super(plan, timeGrid);
    }

    @Override
    void amended(int key) {
        merger.forget(key);
    }

    @Override
    void closeBefore(long firstOpen, Output output) {
        while (true) {
            if (members.isEmpty()) {
                next = agenda.firstTurn();
            }
            if (next >= firstOpen) {
                return;
            }
            if (agenda.hasDue(next)) {
                admit(agenda.takeFirst());
            }
            closeWindow(next++, output);
        }
    }

    private void admit(int[] panes) {
        if (isMember.length < slots.keyNumbers.capacity()) {
            isMember = Arrays.copyOf(isMember, slots.keyNumbers.capacity());
        }
        for (int pane : panes) {
            int key = slots.key(pane);
            if (!isMember[key]) {
                isMember[key] = true;
                members.add(key);
            }
        }
    }

    private void closeWindow(long window, Output output) {
        int[] closed = members.toIntArray();
        for (int i = 0; i < closed.length; i++) {
            closed[i] = merger.close(closed[i], window);
        }
        slots.sortByArrival(closed);
        members.clear();
        long start = timeGrid.windowStart(window);
        long end = timeGrid.windowEnd(window);
        for (int slot : closed) {
            carryOver(slots.key(slot), grid.endPane(window));
            results.add(slot, start, end, output);
        }
    }

    /** A key stays a member while it has panes left from the window that just closed. */
    private void carryOver(int key, long endPane) {
        if (timelines.before(key, endPane) != NO_SLOT) {
            members.add(key);
        } else {
            isMember[key] = false;
            merger.forget(key);
        }
    }
}
