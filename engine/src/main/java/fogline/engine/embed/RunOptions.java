package fogline.engine.embed;

import fogline.engine.checkpoint.RunSettings;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/** How an {@link EmbeddedFlow} runs. It never changes: each method gives a copy. */
public final class RunOptions {
    /** Those of {@code fogline run} without options. */
    public static final RunOptions USUAL = new RunOptions(Optional.empty(), false);

    final Optional<Path> state;
    private final boolean fresh;

    private RunOptions(Optional<Path> state, boolean fresh) {
        this.state = state;
        this.fresh = fresh;
    }

    /** Keeps state and rejects in this folder, as {@code --state} does. */
    public RunOptions stateIn(Path folder) {
        return new RunOptions(Optional.of(folder), fresh);
    }

    /** Starts over, and does not resume an earlier run, as {@code --fresh} does. */
    public RunOptions fresh() {
        return new RunOptions(state, true);
    }

    RunSettings settings() {
        return new RunSettings(
                Runtime.getRuntime().availableProcessors(), RunSettings.USUAL_CHECKPOINT.toNanos(), fresh, Set.of());
    }
}
