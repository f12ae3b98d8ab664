package fogline.engine.step.window;

import static fogline.engine.aggregate.Accumulators.NO_SLOT;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Field;
import fogline.api.data.LongColumn;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.step.Output;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.api.step.Watermarks;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Windows of a key's last so many records, as they arrive. They lie on a grid of record numbers, on which window
 * {@code n} closes with the key's record number {@code n * every}.
 */
final class CountWindows extends Windows {
    private static final String TABLE = "counts";

    private final long every;
    private final Grid grid;
    private final PaneMerger merger;
    private final boolean live;
    // How many records each key has had since it last held none.
    private long[] seen = {};

    CountWindows(WindowPlan plan, long count, long every, boolean live) {
        super(plan, Bounds.AT_RECORDS);
        this.every = every;
        this.grid = new Grid(count, every, -count);
        this.merger = new PaneMerger(slots, grid);
        this.live = live;
    }

    @Override
    String howToKeepFewer() {
        return "A key's window stays open until it has \"count\" records, so give it fewer keys in \"by\", or use \"gap\" or \"size\".";
    }

    @Override
    void assign(Arrivals arrivals, int from, int to) {
        growCounts();
        for (int row = from; row < to; row++) {
            int key = arrivals.keys()[row];
            arrivals.slots()[row] = slot(key, grid.paneAt(seen[key]), arrivals.times()[row]);
            if (++seen[key] % every == 0) {
                arrivals.addUpTo(row + 1);
                emit(closeWindow(key, seen[key] / every), arrivals.output());
            }
        }
    }

    /** At the end of input, outputs the windows that are not full, unless all their records were output already. */
    @Override
    void closeDue(Output output) {
        if (watermark != Watermarks.END) {
            return;
        }
        IntArrayList unfinished = new IntArrayList();
        for (int key = 0; key < seen.length; key++) {
            if (seen[key] % every != 0 && !timelines.isEmpty(key)) {
                unfinished.add(closeWindow(key, seen[key] / every + 1));
            }
        }
        int[] closed = unfinished.toIntArray();
        slots.sortByArrival(closed);
        for (int slot : closed) {
            emit(slot, output);
        }
    }

    /** Finite input ends with unfinished windows of any age, so time must not move on for later steps until then. */
    @Override
    public long advance(long newWatermark, Output output) {
        super.advance(newWatermark, output);
        return live || newWatermark == Watermarks.END ? newWatermark : Watermarks.START;
    }

    @Override
    boolean isInUse(int key) {
        return key < seen.length && seen[key] > 0;
    }

    @Override
    public void save(StateWriter writer) {
        super.save(writer);
        List<Field> fields = new ArrayList<>(plan.keys().fields());
        fields.add(new Field("$seen", Type.LONG));
        Schema schema = new Schema(fields, null);
        SavedSlots.inBatches(seen.length, this::isInUse, keys -> {
            List<Column> columns = new ArrayList<>(slots.keyNumbers.columns(keys));
            columns.add(SavedSlots.column(keys, key -> seen[key]));
            writer.write(
                    TABLE,
                    Batch.of(schema, keys.length, columns.toArray(new Column[0])),
                    plan.keys().leading());
        });
    }

    @Override
    public void restore(SavedState state) {
        super.restore(state);
        for (Batch rows : state.rows(TABLE)) {
            int[] keys = slots.addKeys(plan.keys().leadingIn(rows), rows.size());
            long[] counts = ((LongColumn) rows.column(plan.keys().size())).values();
            growCounts();
            for (int row = 0; row < rows.size(); row++) {
                seen[keys[row]] = counts[row];
            }
        }
    }

    private int slot(int key, long pane, long time) {
        if (grid.isBetweenWindows(pane)) {
            return NO_SLOT;
        }
        int slot = timelines.at(key, pane);
        if (slot == NO_SLOT) {
            slot = slots.open(key, pane);
        }
        slots.widen(slot, time, time);
        return slot;
    }

    private int closeWindow(int key, long window) {
        int closed = merger.close(key, window);
        if (timelines.isEmpty(key)) {
            merger.forget(key);
            seen[key] = 0;
        }
        return closed;
    }

    private void emit(int slot, Output output) {
        results.add(slot, slots.earliest(slot), slots.latest(slot), output);
    }

    private void growCounts() {
        if (seen.length < slots.keyNumbers.capacity()) {
            seen = Arrays.copyOf(seen, slots.keyNumbers.capacity());
        }
    }
}
