package fogline.engine.embed;

import fogline.engine.checkpoint.DurableRun;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.flow.FlowFile;
import fogline.engine.runtime.Masking;
import fogline.engine.runtime.RunFailure;
import fogline.engine.state.Counts;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;

/** A flow that runs in this process as {@code fogline run} would run it: with checkpoints, and from the last one on. */
public final class EmbeddedFlow implements Closeable {
    /**
     * What a run has done, in records.
     *
     * @param finished false if it was stopped, in which case the next run goes on from there
     */
    public record Result(boolean finished, long read, long written, long rejected) {}

    private final DurableRun durable;
    private final Masking masking;

    private EmbeddedFlow(DurableRun durable, Masking masking) {
        this.masking = masking;
        this.durable = durable;
    }

    /**
     * Checks the flow, and opens its sources and sinks.
     *
     * @param variables as {@code --set} gives them
     * @param notices takes warnings and the like, from any thread
     * @throws fogline.api.option.FlowException with every mistake in the flow
     */
    public static EmbeddedFlow open(Path file, Map<String, String> variables, Consumer<String> notices)
            throws IOException {
        return open(file, variables, RunOptions.USUAL, notices);
    }

    /** As {@link #open(Path, Map, Consumer)}, with another state folder or a fresh start. */
    public static EmbeddedFlow open(
            Path file, Map<String, String> variables, RunOptions options, Consumer<String> notices) throws IOException {
        Catalog catalog = Catalog.installed();
        Flow flow = FlowFile.read(file).check(catalog, variables, options.state);
        flow.warnings().forEach(notices);
        Masking masking = new Masking(flow, Map.copyOf(variables));
        try {
            return new EmbeddedFlow(
                    DurableRun.open(flow, catalog.endpoints(), options.settings(), masking.notices(notices)), masking);
        } catch (RunFailure e) {
            throw explained(e, masking);
        }
    }

    /**
     * Runs the flow until its input ends, or until {@link #stop}. Call it once.
     *
     * @throws IOException if a step fails, with the message that {@code fogline run} would print
     * @throws java.util.concurrent.CancellationException if another thread closes the flow
     */
    public Result run() throws IOException {
        try {
            boolean finished = durable.await() == DurableRun.Ending.FINISHED;
            Counts counts = durable.run().counts();
            return new Result(finished, counts.read(), counts.written(), counts.rejected());
        } catch (RunFailure e) {
            throw explained(e, masking);
        }
    }

    /** Makes {@link #run} take a last checkpoint and return. Any thread may call it. */
    public void stop() {
        durable.requestStop();
    }

    /** Ends a flow that is still running like a crash, so the next run goes on from its last checkpoint. */
    @Override
    public void close() throws IOException {
        try {
            durable.close();
        } catch (RunFailure e) {
            throw explained(e, masking);
        }
    }

    /** The cause is left out, since a stack trace would show it unmasked. */
    private static IOException explained(RunFailure failure, Masking masking) {
        return new IOException(RunFailure.describe(masking.failure(failure)));
    }
}
