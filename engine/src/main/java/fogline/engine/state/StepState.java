package fogline.engine.state;

import fogline.api.data.Batch;
import fogline.api.step.SavedState;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What one step had at a checkpoint.
 *
 * @param fingerprint equal for two steps that can use each other's state
 * @param watermarks the last one of each input
 * @param connector a source's position or a sink's state
 */
public record StepState(String fingerprint, long[] watermarks, byte @Nullable [] connector, List<Part> parts)
        implements SavedState {
    /** Starts the name of a table that may be dropped without a word, when its step is edited. */
    public static final String EXPENDABLE = "~";

    /** Some rows of a table, as {@link StateWriter#write} took them. They are read when asked for. */
    public record Part(String table, int[] keyColumns, Supplier<Batch> rows) {}

    @Override
    public Iterable<Batch> rows(String table) {
        return () -> parts.stream()
                .filter(part -> part.table().equals(table))
                .map(part -> part.rows().get())
                .filter(rows -> rows.size() > 0)
                .iterator();
    }

    @Override
    public long watermark(int input) {
        return watermarks[input];
    }

    /** Whether dropping it would lose nothing. */
    public boolean isEmpty() {
        return parts.stream().allMatch(part -> part.table().startsWith(EXPENDABLE))
                && (connector == null || connector.length == 0);
    }

    /** The same state, which runs an action whenever more of its rows are about to be read. */
    public StepState beforeEachPart(Runnable action) {
        List<Part> watched = parts.stream()
                .map(part -> new Part(part.table(), part.keyColumns(), () -> {
                    action.run();
                    return part.rows().get();
                }))
                .toList();
        return new StepState(fingerprint, watermarks, connector, watched);
    }

    /** The part of this state that belongs to some {@link KeyGroups}. */
    public StepState retain(IntPredicate groups) {
        List<Part> own = parts.stream()
                .map(part -> new Part(
                        part.table(),
                        part.keyColumns(),
                        () -> KeyGroups.retain(part.rows().get(), part.keyColumns(), groups)))
                .toList();
        return new StepState(fingerprint, watermarks, connector, own);
    }
}
