package fogline.engine.step.window;

import fogline.api.step.Output;

/** Windows that do not overlap, so that each is a single pane. */
final class TumblingWindows extends TimeWindows {
    TumblingWindows(WindowPlan plan, TimeGrid timeGrid) {
        super(plan, timeGrid);
    }

    @Override
    void closeBefore(long firstOpen, Output output) {
        while (agenda.firstTurn() < firstOpen) {
            long start = timeGrid.windowStart(agenda.firstTurn());
            long end = timeGrid.windowEnd(agenda.firstTurn());
            for (int slot : agenda.takeFirst()) {
                slots.detach(slot);
                results.add(slot, start, end, output);
            }
        }
    }
}
