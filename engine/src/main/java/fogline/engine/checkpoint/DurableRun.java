package fogline.engine.checkpoint;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.io.SinkPlan;
import fogline.engine.endpoint.Endpoints;
import fogline.engine.flow.Flow;
import fogline.engine.runtime.Cut;
import fogline.engine.runtime.RejectLog;
import fogline.engine.runtime.Run;
import fogline.engine.state.Durable;
import fogline.engine.state.Snapshot;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** A run with checkpoints, which takes up where the last one stopped. Closing it before its end is like a crash. */
public final class DurableRun implements AutoCloseable {
    /** The flow runs at least this many times as long as it stood still for the last checkpoint, however large its state. */
    private static final int RUNNING_PER_PAUSE = 15;

    private static final long STALLED_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** After a move, checkpoints start this far apart, since some sinks send nothing until the next one. */
    private static final long FIRST_INTERVAL_AFTER_MOVE = TimeUnit.MILLISECONDS.toNanos(50);

    /** How a run ended. */
    public enum Ending {
        FINISHED,
        /** The next run goes on from here. */
        STOPPED
    }

    /** Opens the run, once its state is chosen. */
    public interface Opener {
        Run open(SinkPlan rejects, Snapshot snapshot) throws IOException;
    }

    private final CheckpointStore store;
    private final Run run;
    private final long interval;
    private final Flow flow;
    private final Home home;

    /** Held by the thread that steers, so that nothing is closed while it is being saved or finished. */
    private final Object steering = new Object();

    private long pauseNanos;

    DurableRun(CheckpointStore store, Run run, long interval, Flow flow, Home home) {
        this.home = home;
        this.flow = flow;
        this.store = store;
        this.run = run;
        this.interval = interval;
    }

    /**
     * Locks the state folder, and opens the flow's sources and sinks.
     *
     * @param notices takes lines for the user, from any thread
     * @throws CannotResume if what an earlier run has left does not fit
     * @throws AlreadyFinished if a micro-flow has nothing left to do
     */
    public static DurableRun open(Flow flow, Endpoints endpoints, RunSettings settings, Consumer<String> notices)
            throws IOException {
        return open(flow, endpoints, settings, Home.FOLDER, notices);
    }

    /** For a flow whose state belongs elsewhere. Any other process that runs it is stopped. */
    public static DurableRun open(
            Flow flow, Endpoints endpoints, RunSettings settings, Home home, Consumer<String> notices)
            throws IOException {
        return open(
                flow,
                endpoints,
                settings,
                home,
                notices,
                (rejects, snapshot) -> Run.open(flow, settings.threads(), rejects, snapshot, notices, home));
    }

    /** For a flow whose run is opened in another way, as on a site. */
    public static DurableRun open(
            Flow flow, Endpoints endpoints, RunSettings settings, Home home, Consumer<String> notices, Opener opener)
            throws IOException {
        Arrival arrival = new Arrival(flow, settings);
        home.enter(arrival);
        CheckpointStore store = CheckpointStore.open(flow.state().path(), home);
        try {
            arrival.refuseFinished(!store.files().isEmpty());
            Snapshot snapshot = new Resumption(flow, settings, notices).choose(store);
            Files.deleteIfExists(flow.state().finished());
            flow.state().clearScratch();
            Run run = opener.open(
                    RejectLog.plan(flow, endpoints, notices, snapshot.counts().rejected() > 0), snapshot);
            home.whenWanted(run::requestStop);
            return new DurableRun(store, run, settings.checkpointNanos(), flow, home);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            store.close();
            throw e;
        }
    }

    /** For its figures, and to ask it to stop. */
    public Run run() {
        return run;
    }

    /** As {@link Run#requestStop}, and it gives up on a home that is out of reach. */
    public void requestStop() {
        home.hurry();
        run.requestStop();
    }

    /**
     * Runs the flow to its end, or until it is asked to stop.
     *
     * @throws fogline.engine.runtime.RunFailure if a step cannot go on
     * @throws java.util.concurrent.CancellationException if another thread closes it
     */
    public Ending await() throws IOException {
        return await(() -> {});
    }

    /** As {@link #await()}, and runs {@code started} once the first checkpoint is stored. */
    public Ending await(Runnable started) throws IOException {
        try {
            synchronized (steering) {
                return steer(started);
            }
        } catch (OutOfMemoryError e) {
            throw run.ranOutOfMemory(e);
        }
    }

    private Ending steer(Runnable started) throws IOException {
        // With a checkpoint before the first record, whatever is written can be taken back.
        checkpoint(false);
        started.run();
        run.proceed();
        long gap = home.hasTakenOver() ? Math.min(interval, FIRST_INTERVAL_AFTER_MOVE) : interval;
        long due = System.nanoTime() + gap;
        while (true) {
            Run.Need need = run.await(due - System.nanoTime());
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("the run was interrupted");
            }
            if (need == Run.Need.FINISH) {
                return finish();
            }
            long begun = System.nanoTime();
            // An idle flow leaves the disk alone, which a gateway's flash memory needs.
            if (need != Run.Need.NOTHING || run.hasProgressed()) {
                checkpoint(need != Run.Need.STOP);
            }
            if (need == Run.Need.STOP) {
                return Ending.STOPPED;
            }
            gap += Math.min(interval - gap, gap / 4);
            due = Math.max(begun + gap, System.nanoTime() + RUNNING_PER_PAUSE * pauseNanos);
            pauseNanos = 0;
        }
    }

    /** Any thread may call this. A checkpoint that is under way, or the finishing of the outputs, is completed first. */
    @Override
    public void close() throws IOException {
        run.abort();
        Closeable leaving = home::leave;
        synchronized (steering) {
            try (store;
                    leaving) {
                run.close();
            }
        }
    }

    private Ending finish() throws IOException {
        Optional<Set<String>> continued = store.amended();
        if (continued.isPresent()) {
            // These outputs are those of a flow that is only stopped, and its last checkpoint has them.
            run.finishAllBut(continued.get());
            return Ending.FINISHED;
        }
        run.finish();
        if (run.wasCutShort() && flow.isLive()) {
            // Its reader may have crashed, and the next one should miss nothing.
            return Ending.STOPPED;
        }
        Optional<String> mark = flow.finishedMark();
        if (mark.isPresent()) {
            Durable.replace(flow.state().finished(), mark.get().getBytes(UTF_8));
        }
        store.keepNewest(0);
        run.releaseInput();
        return Ending.FINISHED;
    }

    private void checkpoint(boolean proceed) throws IOException {
        if (!run.drain()) {
            // The last checkpoint stands. A sink that asks for another would otherwise keep this thread spinning.
            LockSupport.parkNanos(STALLED_NANOS);
            return;
        }
        store.add(writer -> {
            Cut cut = run.snapshot(writer);
            pauseNanos = cut.nanosWriting();
            if (proceed) {
                run.proceed();
            }
            return cut;
        });
    }
}
