package fogline.engine.runtime;

import static java.util.Objects.requireNonNull;

import fogline.api.data.Batch;
import fogline.api.io.Custody;
import fogline.api.io.SinkPlan;
import fogline.engine.endpoint.Rejects;
import fogline.engine.flow.Flow;
import fogline.engine.state.Counts;
import fogline.engine.state.Snapshot;
import fogline.engine.state.SnapshotWriter;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** A flow, running in this process. One thread steers it, and closes it however it ends. */
public final class Run implements AutoCloseable {
    /** What a run asks of the thread that steers it. */
    public enum Need {
        NOTHING,
        /** A sink waits for a checkpoint. */
        CHECKPOINT,
        /** All has gone through, or no output has a reader left. */
        FINISH,
        /** {@link #requestStop} was called. */
        STOP
    }

    private final Flow flow;
    private final boolean resumable;
    private final Scheduler scheduler;
    private final Connections connections;
    private final Wiring wiring;
    private final RunThreads threads;
    private final Standstill standstill;

    private Runnable rejectsStored = () -> {};
    private boolean stopRequested;
    private boolean endCheckpointed;

    private Run(Flow flow, Scheduler scheduler, Connections connections, boolean durable) {
        this.flow = flow;
        this.resumable = flow.canResume();
        this.scheduler = scheduler;
        this.connections = connections;
        this.wiring = new Wiring(flow, connections, durable);
        this.threads = new RunThreads(scheduler);
        this.standstill = Standstill.of(scheduler, wiring, flow.isLive(), connections.ports);
        scheduler.tenant.setResumable(durable && resumable);
    }

    /**
     * Opens the flow's sources and sinks, and starts its threads. It takes no input until {@link #proceed}.
     *
     * @param threads how many compute; each source and each sink has one more, which mostly waits
     * @param rejects takes batches of {@link fogline.engine.endpoint.Rejects#SCHEMA}
     * @throws RunFailure if a source or a sink cannot be opened
     */
    public static Run open(Flow flow, int threads, SinkPlan rejects, Snapshot snapshot, Consumer<String> notices) {
        return open(flow, threads, rejects, snapshot, notices, Custody.LOCAL);
    }

    /** For a flow that can move. */
    public static Run open(
            Flow flow, int threads, SinkPlan rejects, Snapshot snapshot, Consumer<String> notices, Custody custody) {
        return open(flow, threads, rejects, Connections.alone(snapshot, notices, custody), true);
    }

    static Run open(Flow flow, int threads, SinkPlan rejects, Connections connections, boolean durable) {
        Scheduler scheduler = connections.reporters.scheduler;
        try {
            connections.open(flow, rejects);
            Run run = new Run(flow, scheduler, connections, durable);
            run.wiring.saving.forEach((step, work) ->
                    connections.snapshot.step(step).ifPresent(state -> scheduler.restore(step, work, state)));
            // Files that were cut back must be seen so before they grow again.
            Connections.attempt(Rejects.NAME, connections.reporters.custody::secure);
            run.threads.start(run.wiring, threads, run::wasCutShort);
            return run;
        } catch (RuntimeException | OutOfMemoryError e) {
            scheduler.stop();
            try (connections) {
                throw e;
            }
        }
    }

    /** Starts a run afresh, without checkpoints. That suits only sinks that need none. */
    public static Run start(Flow flow, int threads, SinkPlan rejects) {
        Run run = open(flow, threads, rejects, Connections.alone(Snapshot.NONE, notice -> {}, Custody.LOCAL), false);
        // A micro-flow would otherwise wait for a last checkpoint.
        run.endCheckpointed = flow.microFlow();
        run.proceed();
        return run;
    }

    /** Lets input in. */
    public void proceed() {
        scheduler.monitor.run(() -> {
            scheduler.setPaused(false);
            standstill.resume();
        });
    }

    /** Of a node's share of a flow. */
    public Ports ports() {
        return requireNonNull(connections.ports);
    }

    /** Ends the run like a crash. Any thread may call this, and the one that steers it still has to close it. */
    public void abort() {
        scheduler.stop();
    }

    /**
     * Waits until the run needs something, or the time is up.
     *
     * @throws RunFailure if the run could not go on
     */
    public Need await(long nanos) {
        scheduler.monitor.enter();
        try {
            scheduler.monitor.await(() -> scheduler.isStopped() || need() != Need.NOTHING, standstill.patience(nanos));
            scheduler.throwIfStopped();
            Need need = need();
            if (need == Need.FINISH) {
                // A run that was cut short may still be at work.
                scheduler.stop();
            }
            return need;
        } finally {
            scheduler.monitor.leave();
        }
    }

    /** Waits for the end of a run that has no checkpoints, and completes its outputs. */
    public void awaitEnd() {
        Need need = await(Long.MAX_VALUE);
        if (need != Need.FINISH) {
            throw new IllegalStateException("a run without checkpoints needs " + need);
        }
        finish();
    }

    /** Whether records have come in or gone out since the last snapshot. */
    public boolean hasProgressed() {
        return scheduler.hasProgressed() || wiring.journaling.wantsCheckpoint();
    }

    /** Stops taking input and lets what has been taken go through. If that stalls, it takes input again and gives false. */
    public boolean drain() {
        scheduler.monitor.enter();
        try {
            if (standstill.isHopeless()) {
                return false;
            }
            boolean needed = hasProgressed() || ownNeed() != Need.NOTHING;
            scheduler.setPaused(true);
            rejectsStored = connections.reporters.admit(wiring.rejectsInbox, wiring.journaling);
            boolean drained = standstill.await(needed) && !wasCutShort();
            if (drained) {
                scheduler.clearProgress();
                endCheckpointed = hasEnded();
            } else {
                proceed();
            }
            return drained;
        } finally {
            scheduler.monitor.leave();
        }
    }

    /** Writes all state of a run that is drained. Follow it with {@link #proceed}. */
    public Cut snapshot(SnapshotWriter writer) throws IOException {
        return new Cut(flow, wiring, writer, rejectsStored, scheduler);
    }

    /** Ends the run, and gives its failure, which names the step at fault. Any thread that works for it may call this. */
    public RuntimeException ranOutOfMemory(OutOfMemoryError error) {
        return scheduler.ranOut(RunFailure.NO_STEP, error);
    }

    /** Completes the outputs. */
    public void finish() {
        finishAllBut(Set.of());
        if (!wasCutShort()) {
            wiring.journaling.finish();
        }
    }

    /** Completes the outputs that no later run goes on from. */
    public void finishAllBut(Set<String> continued) {
        wiring.allOutlets().stream()
                .filter(outlet -> !continued.contains(outlet.step))
                .forEach(outlet -> Connections.attempt(outlet.step, outlet::finish));
    }

    /** Tells the sources of a finished run that nothing they gave is needed again. */
    public void releaseInput() {
        wiring.slowSteps.discardFiles();
        for (Intake intake : wiring.intakes) {
            byte[] position = wasCutShort() ? null : intake.position();
            if (position != null) {
                Connections.attempt(intake.step, () -> intake.source.committed(position));
            }
        }
    }

    /** Any thread may call this. A flow that cannot resume is brought to its end instead, so its open windows are output. */
    public void requestStop() {
        if (resumable) {
            wiring.slowSteps.halt();
        }
        connections.reporters.givingUp = !resumable;
        scheduler.monitor.run(() -> stopRequested = true);
        if (!resumable) {
            scheduler.monitor.run(() -> {
                scheduler.monitor.await(() -> !scheduler.isPaused() || scheduler.isStopped());
                wiring.intakes.forEach(Intake::end);
            });
            wiring.slowSteps.giveUpSoon(scheduler);
        }
    }

    /** With those of the runs that this one resumes. */
    public Counts counts() {
        return wiring.counts();
    }

    public List<StepFigures> figures() {
        return new Inspection(flow, wiring, connections).figures();
    }

    /** A few records that have left a step, or reached a sink, since the call before. Any thread may ask. */
    public List<Batch> sample(String step) {
        return new Inspection(flow, wiring, connections).sample(step);
    }

    /** Whether the run ended early because nobody read its output any more. */
    public boolean wasCutShort() {
        return wiring.haveReadersGone();
    }

    @Override
    public void close() {
        scheduler.stop();
        try (connections) {
            threads.awaitWorkers();
        } finally {
            // Only now, since an interrupt would close the files that a source still has to sync.
            threads.interruptReaders();
        }
    }

    private Need need() {
        return standstill.need(ownNeed());
    }

    private Need ownNeed() {
        if (connections.reporters.hasRejects()) {
            return Need.CHECKPOINT;
        }
        if (wasCutShort() && wiring.rejectsAreSettled()) {
            return Need.FINISH;
        }
        if (!scheduler.isDrained() || !(wasCutShort() || hasEnded())) {
            return stopRequested && resumable ? Need.STOP : Need.NOTHING;
        }
        // A link's reader lets go of its input only once a checkpoint has the end.
        if ((endCheckpointed || !flow.microFlow())
                && wiring.allOutlets().stream().allMatch(outlet -> outlet.sink.isSettled())) {
            return Need.FINISH;
        }
        return stopRequested ? Need.STOP : endCheckpointed ? Need.NOTHING : Need.CHECKPOINT;
    }

    private boolean hasEnded() {
        return wiring.intakes.stream().allMatch(Intake::hasEnded)
                && wiring.slowSteps.areEmpty()
                && (connections.ports == null || connections.ports.hasAll());
    }
}
