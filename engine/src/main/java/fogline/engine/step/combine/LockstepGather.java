package fogline.engine.step.combine;

import fogline.api.data.Batch;
import fogline.api.step.Junction;
import fogline.api.step.Output;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.api.step.Watermarks;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/** The work of {@link Gather} on finite input without {@code within}, which takes one record of each input in turn. */
final class LockstepGather implements Junction {
    private final Gather.Terms terms;
    private final OpenSets sets;
    private final List<Line> lines;

    /** The records of one input that wait their turn. */
    private static final class Line {
        final Queue<Batch> batches = new ArrayDeque<>();
        int row;
        boolean ended;

        boolean isAwaited() {
            return batches.isEmpty() && !ended;
        }
    }

    LockstepGather(Gather.Terms terms) {
        this.terms = terms;
        this.sets = new OpenSets(terms);
        this.lines = terms.inputs().stream().map(input -> new Line()).toList();
    }

    @Override
    public void process(int input, Batch batch, Output output) {
        lines.get(input).batches.add(batch);
        takeTurns(output);
    }

    /** Time stands still until the end, since watermarks would fall among the sets by chance. */
    @Override
    public long advance(int input, long watermark, Output output) {
        if (watermark != Watermarks.END) {
            return Watermarks.START;
        }
        lines.get(input).ended = true;
        takeTurns(output);
        long lowest = lines.stream().allMatch(line -> line.ended) ? Watermarks.END : Watermarks.START;
        sets.expire(lowest, output);
        return lowest;
    }

    @Override
    public boolean needs(int input) {
        return lines.get(input).isAwaited();
    }

    @Override
    public String howToHoldLess() {
        return Gather.HOW_TO_HOLD_LESS;
    }

    @Override
    public void save(StateWriter writer) {
        for (int input = 0; input < lines.size(); input++) {
            int from = lines.get(input).row;
            for (Batch batch : lines.get(input).batches) {
                writer.write(
                        table(input),
                        batch.slice(from, batch.size()),
                        terms.keys().get(input).positions());
                from = 0;
            }
        }
        sets.save(writer);
    }

    @Override
    public void restore(SavedState state) {
        for (int input = 0; input < lines.size(); input++) {
            lines.get(input).ended = state.watermark(input) == Watermarks.END;
            state.rows(table(input)).forEach(lines.get(input).batches::add);
        }
        sets.restore(state);
    }

    private void takeTurns(Output output) {
        while (isRoundReady()) {
            for (int input = 0; input < lines.size(); input++) {
                Line line = lines.get(input);
                Batch batch = line.batches.peek();
                if (batch != null) {
                    sets.add(input, batch, line.row++, output);
                    if (line.row == batch.size()) {
                        line.batches.remove();
                        line.row = 0;
                        sets.flush(output);
                    }
                }
            }
        }
        sets.flush(output);
    }

    private boolean isRoundReady() {
        boolean any = false;
        for (Line line : lines) {
            if (line.isAwaited()) {
                return false;
            }
            any |= !line.batches.isEmpty();
        }
        return any;
    }

    private static String table(int input) {
        return "waiting" + input;
    }
}
