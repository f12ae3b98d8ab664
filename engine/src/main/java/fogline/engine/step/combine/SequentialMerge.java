package fogline.engine.step.combine;

import fogline.api.data.Batch;
import fogline.api.step.Junction;
import fogline.api.step.Output;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.api.step.Watermarks;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Outputs finite inputs one after another, and live ones as they arrive. */
final class SequentialMerge implements Junction {
    private final Union union;
    private final List<Boolean> live;
    private final List<Backlog> backlogs;
    private final long[] watermarks;

    SequentialMerge(Union union, List<Boolean> live, Scratch scratch) {
        this.union = union;
        this.live = live;
        this.backlogs = live.stream().map(each -> new Backlog(scratch)).toList();
        this.watermarks = new long[live.size()];
        Arrays.fill(watermarks, Watermarks.START);
    }

    @Override
    public void process(int input, Batch batch, Output output) {
        if (needs(input)) {
            output.emit(union.widen(input, batch));
        } else {
            backlogs.get(input).add(batch);
        }
    }

    @Override
    public long advance(int input, long watermark, Output output) {
        watermarks[input] = watermark;
        long lowest = Watermarks.END;
        for (int each = 0; each < watermarks.length; each++) {
            if (watermark == Watermarks.END && needs(each)) {
                release(each, output);
            }
            // A finite input holds time still until it ends. Its watermarks could not be replayed among records that
            // had waited, and whether those were late would then depend on timing.
            lowest = Math.min(lowest, isUnfinished(each) ? Watermarks.START : watermarks[each]);
        }
        return lowest;
    }

    @Override
    public boolean needs(int input) {
        return live.get(input) || IntStream.range(0, input).noneMatch(this::isUnfinished);
    }

    @Override
    public String howToHoldLess() {
        return Merge.HOW_TO_HOLD_LESS;
    }

    @Override
    public void save(StateWriter writer) {
        for (int input = 0; input < watermarks.length; input++) {
            String table = table(input);
            backlogs.get(input).forEach(batch -> writer.write(table, batch));
        }
    }

    @Override
    public void restore(SavedState state) {
        for (int input = 0; input < watermarks.length; input++) {
            watermarks[input] = state.watermark(input);
            state.rows(table(input)).forEach(backlogs.get(input)::add);
        }
    }

    @Override
    public void close() {
        backlogs.forEach(Backlog::clear);
    }

    private void release(int input, Output output) {
        backlogs.get(input).forEach(batch -> output.emit(union.widen(input, batch)));
        backlogs.get(input).clear();
    }

    private boolean isUnfinished(int input) {
        return !live.get(input) && watermarks[input] != Watermarks.END;
    }

    private static String table(int input) {
        return "waiting" + input;
    }
}
