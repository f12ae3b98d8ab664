package fogline.engine.step.window;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.step.Operator;
import fogline.api.step.Output;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.api.step.Watermarks;
import fogline.engine.aggregate.Accumulators;
import fogline.engine.aggregate.RowFeed;
import fogline.engine.expression.Failures;
import java.util.List;
import java.util.function.IntPredicate;

/** What all kinds of window do alike. A kind decides which slot each record goes to, and when slots close. */
abstract class Windows implements Operator {
    final WindowPlan plan;
    final Slots slots;
    final Timelines timelines;
    final Results results;
    final Reasons reasons;
    long watermark = Watermarks.START;

    private final IntPredicate inUse = this::isInUse;

    /** Where a kind's windows get their start and end. */
    enum Bounds {
        /** From the clock. */
        FIXED,
        /** From their earliest record to some time after their latest. */
        PAST_RECORDS,
        /** From their earliest record to their latest. */
        AT_RECORDS
    }

    Windows(WindowPlan plan, Bounds bounds) {
        this.plan = plan;
        slots = new Slots(plan, bounds != Bounds.FIXED);
        timelines = slots.timelines;
        results = new Results(slots, plan, bounds == Bounds.AT_RECORDS);
        reasons = new Reasons(plan);
    }

    /** Gives a slot, or none, to each row from {@code from} up to {@code to}. */
    abstract void assign(Arrivals arrivals, int from, int to);

    /** Adds to the results every window that the {@link #watermark} has closed. */
    abstract void closeDue(Output output);

    /** Takes charge of a slot that was saved. */
    void adopt(int slot) {}

    boolean isInUse(int key) {
        return !timelines.isEmpty(key);
    }

    @Override
    public final void process(Batch batch, Output output) {
        int size = batch.size();
        long[] times = batch.hasTimes() ? batch.times() : new long[size];
        Failures failures = new Failures();
        List<Column> parts = plan.partsIn(batch);
        RowFeed feed =
                parts == null ? slots.accumulators.read(batch, times, failures) : slots.accumulators.readParts(parts);
        int[] keys = slots.addKeys(plan.keys().in(batch), size);
        Arrivals arrivals = new Arrivals(keys, times, new int[size], feed, failures, output);
        assign(arrivals, failures.isEmpty() ? 0 : assignAroundFailures(arrivals, size), size);
        arrivals.addUpTo(size);
        failures.reject(batch, output);
        results.flush(output);
        slots.keyNumbers.sweep(inUse);
    }

    @Override
    public long advance(long newWatermark, Output output) {
        watermark = newWatermark;
        closeDue(output);
        results.flush(output);
        slots.keyNumbers.sweep(inUse);
        return watermark;
    }

    @Override
    public String howToHoldLess() {
        String values = plan.aggregation()
                .needingEveryValue()
                .map(function ->
                        " Also, " + function + " keeps the values themselves, which count(*), avg, min and max do not.")
                .orElse("");
        return howToKeepFewer() + values;
    }

    @Override
    public void save(StateWriter writer) {
        new SavedSlots(slots, plan.keys()).save(writer);
    }

    @Override
    public void restore(SavedState state) {
        watermark = state.watermark(0);
        new SavedSlots(slots, plan.keys()).load(state, this::adopt);
    }

    String howToKeepFewer() {
        return watermark == Watermarks.START
                ? "No window has closed yet. Set \"lateness\" on the source, so that they close as time passes."
                : "It keeps each key's open windows, so use shorter ones, less \"lateness\", or fewer keys in \"by\".";
    }

    /** Assigns the rows up to the last one that failed, and gives the row after it. */
    private int assignAroundFailures(Arrivals arrivals, int size) {
        int from = 0;
        for (int row = 0; row < size; row++) {
            if (arrivals.failures().has(row)) {
                assign(arrivals, from, row);
                arrivals.slots()[row] = Accumulators.NO_SLOT;
                from = row + 1;
            }
        }
        return from;
    }
}
