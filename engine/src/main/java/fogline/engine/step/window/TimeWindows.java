package fogline.engine.step.window;

import static fogline.engine.aggregate.Accumulators.NO_SLOT;

/** Whole windows of the clock, in which a pane waits for the first window that needs it. */
abstract class TimeWindows extends PanedWindows {
    TimeWindows(WindowPlan plan, TimeGrid timeGrid) {
        super(plan, timeGrid);
    }

    /** Learns that a record went into one of the key's panes, which a closed window had too. */
    void amended(int key) {}

    @Override
    final long turnOf(long pane) {
        return grid.firstWindow(pane);
    }

    @Override
    final long firstOpenTurn() {
        return timeGrid.firstOpen(watermark);
    }

    @Override
    final void adopt(int slot) {
        agenda.add(slot, Math.max(turnOf(timelines.position(slot)), firstOpenTurn()));
    }

    @Override
    final int assignLate(Arrivals arrivals, int row, long pane) {
        long time = arrivals.times()[row];
        long firstEnd = timeGrid.windowEnd(grid.firstWindow(pane));
        if (grid.lastWindow(pane) < firstOpenTurn()) {
            return arrivals.reject(row, reasons.late(time, firstEnd, watermark));
        }
        arrivals.failures().add(row, reasons.partlyLate(time, firstEnd, watermark));
        int key = arrivals.keys()[row];
        amended(key);
        int slot = timelines.at(key, pane);
        if (slot == NO_SLOT) {
            slot = slots.open(key, pane);
            adopt(slot);
        }
        return slot;
    }
}
