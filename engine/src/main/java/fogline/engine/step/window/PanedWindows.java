package fogline.engine.step.window;

import static fogline.engine.aggregate.Accumulators.NO_SLOT;

import fogline.api.step.Output;

/** Windows that are fixed by the clock. A slot is one key's pane, and waits on the agenda for its turn. */
abstract class PanedWindows extends Windows {
    final TimeGrid timeGrid;
    final Grid grid;
    final Agenda agenda = new Agenda(slots);

    // A pane that is not late, with its turn and its times. Most records fall in the same pane as the one before.
    private long currentPane;
    private long currentTurn;
    private long currentStart;
    private long currentEnd;

    PanedWindows(WindowPlan plan, TimeGrid timeGrid) {
        super(plan, Bounds.FIXED);
        this.timeGrid = timeGrid;
        this.grid = timeGrid.grid();
    }

    /** When a pane is first needed, such as the number of its first window. */
    abstract long turnOf(long pane);

    /** The first turn that the watermark has not passed. */
    abstract long firstOpenTurn();

    /** Adds to the results all that is due before this turn. */
    abstract void closeBefore(long firstOpen, Output output);

    /** Gives a slot, or none, to a row whose pane's turn has passed. */
    abstract int assignLate(Arrivals arrivals, int row, long pane);

    /** While it holds panes, other sources must not close their windows. */
    @Override
    public final boolean mayBeIdle() {
        return agenda.isEmpty();
    }

    @Override
    final void assign(Arrivals arrivals, int from, int to) {
        long[] times = arrivals.times();
        int[] keys = arrivals.keys();
        int[] assigned = arrivals.slots();
        for (int row = from; row < to; row++) {
            assigned[row] = times[row] >= currentStart && times[row] < currentEnd
                    ? currentSlot(keys[row])
                    : assignElsewhere(arrivals, row);
        }
    }

    @Override
    final void closeDue(Output output) {
        long firstOpen = firstOpenTurn();
        if (currentTurn < firstOpen) {
            currentEnd = currentStart;
        }
        closeBefore(firstOpen, output);
    }

    final boolean hasPassed(long pane) {
        return turnOf(pane) < firstOpenTurn();
    }

    private int currentSlot(int key) {
        int slot = timelines.at(key, currentPane);
        if (slot == NO_SLOT) {
            slot = slots.open(key, currentPane);
            agenda.add(slot, currentTurn);
        }
        return slot;
    }

    private int assignElsewhere(Arrivals arrivals, int row) {
        long time = arrivals.times()[row];
        if (!timeGrid.covers(time)) {
            return arrivals.reject(row, reasons.outOfRange(time));
        }
        long pane = timeGrid.paneAt(time);
        if (grid.isBetweenWindows(pane)) {
            return NO_SLOT;
        }
        if (time < watermark && hasPassed(pane)) {
            return assignLate(arrivals, row, pane);
        }
        currentPane = pane;
        currentTurn = turnOf(pane);
        currentStart = timeGrid.paneStart(pane);
        currentEnd = timeGrid.paneStart(pane + 1);
        return currentSlot(arrivals.keys()[row]);
    }
}
