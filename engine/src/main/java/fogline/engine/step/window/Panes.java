package fogline.engine.step.window;

import fogline.api.data.Batch;
import fogline.api.step.Output;

/** The panes that a {@link PaneFolder} holds. They all leave together, so they keep the order of their first records. */
final class Panes extends TimeWindows {
    /** Takes the plan of a partial stage. */
    Panes(WindowPlan plan, TimeGrid timeGrid) {
        super(plan, timeGrid);
    }

    /** Whether a record is late for only some of its windows. It then opens a pane, whose place in the order matters. */
    boolean mayBePartlyLate(Batch batch) {
        if (grid.panesPerWindow() == 1) {
            return false;
        }
        long[] times = batch.times();
        for (int row = 0; row < batch.size(); row++) {
            if (times[row] < watermark && timeGrid.covers(times[row]) && hasPassed(timeGrid.paneAt(times[row]))) {
                return true;
            }
        }
        return false;
    }

    @Override
    void closeBefore(long firstOpen, Output output) {
        if (agenda.firstTurn() < firstOpen) {
            flush(output);
        }
    }

    void flush(Output output) {
        int[] all = agenda.takeBefore(Long.MAX_VALUE);
        slots.sortByArrival(all);
        for (int slot : all) {
            long last = timeGrid.lastInstant(timelines.position(slot));
            slots.detach(slot);
            results.add(slot, last, last + 1, output);
        }
        results.flush(output);
    }
}
