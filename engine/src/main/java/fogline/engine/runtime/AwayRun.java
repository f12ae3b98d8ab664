package fogline.engine.runtime;

import fogline.api.io.Custody;
import fogline.engine.flow.Flow;
import fogline.engine.share.Envelope;
import fogline.engine.share.Share;
import fogline.engine.state.Snapshot;
import fogline.engine.state.SnapshotWriter;
import java.io.IOException;
import java.util.function.Consumer;

/** A share of a flow on any node but its home. It stores nothing, and runs until it is stopped. */
public final class AwayRun {
    private AwayRun() {}

    /** Starts from what {@link Ports#fetchState} gave. */
    public static Run open(Flow flow, int threads, Snapshot snapshot, Consumer<String> notices, Share share) {
        Scheduler scheduler = new Scheduler();
        Ports ports = new Ports(scheduler, share, null);
        Reporters reporters = new Reporters(scheduler, notices, Custody.LOCAL);
        return Run.open(
                flow, threads, context -> new Homeward(ports), new Connections(snapshot, reporters, ports), true);
    }

    /**
     * Sends its state to the home at each barrier, unless nothing has changed.
     *
     * @throws java.util.concurrent.CancellationException once it is {@link Run#abort aborted}
     */
    public static void serve(Run run) throws IOException {
        Ports ports = run.ports();
        run.proceed();
        try {
            while (true) {
                run.await(Long.MAX_VALUE);
                if (run.drain()) {
                    run.snapshot(new SnapshotWriter(Homeward.state(ports)));
                    ports.sendHome(Envelope.Kind.STATE_END, new byte[0]);
                    run.proceed();
                }
            }
        } catch (OutOfMemoryError e) {
            throw run.ranOutOfMemory(e);
        }
    }
}
