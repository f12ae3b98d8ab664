package fogline.engine.step.window;

import fogline.api.step.Output;
import fogline.api.step.Watermarks;

/**
 * The first of two stages: outputs the state of each pane once time has passed it, and leaves windows to the second.
 *
 * <p>Only the second stage sees the time of all sites, so only it can tell what is late. A record whose pane has left
 * goes on at once, as a pane of its own.
 */
final class PartialWindows extends PanedWindows {
    private final boolean live;

    PartialWindows(WindowPlan plan, TimeGrid timeGrid, boolean live) {
        super(plan, timeGrid);
        this.live = live;
    }

    /** Live time moves with every batch, and each move is a message on the uplink. Windows need only those between panes. */
    @Override
    public long advance(long newWatermark, Output output) {
        long reached = super.advance(newWatermark, output);
        return live && timeGrid.covers(reached) ? timeGrid.paneStart(timeGrid.paneAt(reached)) : reached;
    }

    @Override
    long turnOf(long pane) {
        return pane;
    }

    @Override
    long firstOpenTurn() {
        return timeGrid.firstOpenPane(watermark);
    }

    @Override
    void closeBefore(long firstOpen, Output output) {
        int[] closed = agenda.takeBefore(firstOpen);
        if (watermark == Watermarks.END) {
            // Results are in the order of their first records, whichever pane those are in.
            slots.sortByArrival(closed);
        }
        for (int slot : closed) {
            long pane = timelines.position(slot);
            slots.detach(slot);
            results.add(slot, timeGrid.paneStart(pane), timeGrid.paneStart(pane + 1), output);
        }
    }

    @Override
    void adopt(int slot) {
        agenda.add(slot, timelines.position(slot));
    }

    @Override
    int assignLate(Arrivals arrivals, int row, long pane) {
        long time = arrivals.times()[row];
        int slot = slots.blank(arrivals.keys()[row]);
        arrivals.slots()[row] = slot;
        arrivals.addUpTo(row + 1);
        results.add(slot, time, time + 1, arrivals.output());
        return slot;
    }
}
