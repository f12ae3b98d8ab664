package fogline.engine.runtime;

import fogline.engine.heap.HeapWatch;
import fogline.engine.heap.Tenant;
import fogline.engine.state.StepState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Hands the stages' work to threads.
 *
 * <p>The stage nearest to a sink goes first. That keeps queues short, and a batch in the cache of the core that made it.
 */
final class Scheduler {
    /** Work on fewer bytes than this takes less time than waking another thread for it. */
    static final long LITTLE_BYTES = 16 << 10;

    final Monitor monitor = new Monitor();
    final Tenant tenant = HeapWatch.OF_PROCESS.admit(this::end);

    private final List<Stage> stages = new ArrayList<>();
    /** The stages that the pool serves, last in the flow first. */
    private final List<Stage> pooled = new ArrayList<>();

    private volatile boolean progressed;
    private int lent;
    private boolean paused = true;
    private boolean failing;
    private boolean stopped;
    private @Nullable RunFailure failure;

    /** Takes stages in an order in which each comes before those that it feeds. */
    void serveStages(List<Stage> all) {
        stages.addAll(all);
        stages.stream()
                .filter(stage ->
                        stage.threading == Stage.Threading.PARALLEL || stage.threading == Stage.Threading.SERIAL)
                .forEach(pooled::add);
        Collections.reverse(pooled);
    }

    /** The life of a thread of the pool. */
    void servePool() {
        monitor.run(() -> serve(pooled, () -> false));
    }

    /** The life of a blocking stage's thread. */
    void serve(Stage stage) {
        monitor.run(() -> serve(List.of(stage), () -> false));
    }

    /**
     * Takes a result. If the next stage is full, the caller works further down the flow until it has room, so even one
     * call that outputs millions of rows needs little memory.
     *
     * @param keep whether the caller will take the result on itself, once its task is done
     */
    void emit(Stage stage, Slot slot, int branch, Event event, boolean mayWait, boolean keep) {
        monitor.enter();
        try {
            if (mayWait && stage.isBackedUp()) {
                int position = pooled.indexOf(stage);
                serve(pooled.subList(0, Math.max(0, position)), () -> !stage.isBackedUp());
            }
            if (stopped) {
                throw new CancellationException();
            }
            stage.add(slot, branch, event);
            progressed |= event instanceof Event.Rows;
        } finally {
            if (keep) {
                monitor.leaveQuietly();
            } else {
                monitor.leave();
            }
        }
    }

    /** Has a source's thread, which holds the monitor, work for the pool for as long as there is little to do. */
    void lendThread() {
        lent++;
        for (Stage stage = next(pooled); !stopped && stage != null && stage.inbox.holdsLittle(); stage = next(pooled)) {
            runTask(stage);
        }
        lent--;
    }

    /** Waits until no source's thread is in a step. */
    void awaitLentThreads() {
        monitor.run(() -> monitor.await(() -> lent == 0));
    }

    void fail(String step, Throwable cause) {
        if (cause instanceof OutOfMemoryError error) {
            tenant.ranOut(step, error);
        } else {
            end(step, cause);
        }
    }

    /** Fails the run, and gives what the thread that steers it should throw. */
    RuntimeException ranOut(String step, OutOfMemoryError error) {
        fail(step, error);
        return whyStopped();
    }

    /** Gives a step its state, unless that does not fit in the heap. No other thread of the run has started. */
    void restore(String step, Work.Saving work, StepState state) {
        StepState watched = state.beforeEachPart(() -> {
            tenant.beforeLoading(step);
            monitor.run(this::throwIfStopped);
        });
        try {
            work.restore(watched);
        } catch (OutOfMemoryError | RuntimeException e) {
            fail(step, e);
            throw whyStopped();
        }
    }

    /** While it is paused, sources and backlogs hold back what they have, so that the queues drain. */
    void setPaused(boolean now) {
        paused = now;
    }

    boolean isPaused() {
        return paused;
    }

    /** Lets what has been read go through first, until the queues are empty and {@code done} holds. */
    void failOnceDrained(String step, Throwable cause, BooleanSupplier done) {
        if (cause instanceof OutOfMemoryError) {
            fail(step, cause);
            return;
        }
        monitor.run(() -> {
            failing = true;
            monitor.await(() -> stopped || (isDrained() && done.getAsBoolean()));
            fail(step, cause);
        });
    }

    boolean isFailing() {
        return failing;
    }

    void stop() {
        monitor.run(() -> stopped = true);
    }

    boolean isStopped() {
        return stopped;
    }

    boolean isDrained() {
        return areIdle(stages);
    }

    static boolean areIdle(List<Stage> stages) {
        for (int i = 0; i < stages.size(); i++) {
            if (!stages.get(i).isIdle()) {
                return false;
            }
        }
        return true;
    }

    void noteProgress() {
        progressed = true;
    }

    void clearProgress() {
        progressed = false;
    }

    boolean hasProgressed() {
        return progressed;
    }

    void throwIfStopped() {
        if (stopped) {
            throw whyStopped();
        }
    }

    private RuntimeException whyStopped() {
        return failure == null ? new CancellationException() : failure;
    }

    private void end(String step, Throwable cause) {
        monitor.enter();
        try {
            if (!stopped) {
                failure = new RunFailure(step, cause);
            }
        } finally {
            // Also if there was no memory for the failure.
            stopped = true;
            monitor.leave();
        }
    }

    private void serve(List<Stage> candidates, BooleanSupplier done) {
        BooleanSupplier wanted = () -> stopped || done.getAsBoolean() || next(candidates) != null;
        while (true) {
            monitor.await(wanted);
            Stage stage = next(candidates);
            if (stage == null || stopped || done.getAsBoolean()) {
                return;
            }
            runTask(stage);
        }
    }

    private void runTask(Stage stage) {
        List<Inbox.Entry> entries = stage.inbox.take();
        boolean releasing = !paused && stage.work.isDue();
        Slot slot = stage.start();
        monitor.leave();
        try {
            tenant.beforeWork();
            Emitter output = new Emitter(this, stage, slot, true);
            for (Inbox.Entry entry : entries) {
                if (stage.witness != null && stage.passesOn && entry.event() instanceof Event.Rows rows) {
                    stage.witness.arrived(rows.batch());
                }
                stage.work.handle(entry.input(), entry.event(), output);
            }
            if (releasing) {
                stage.work.release(output);
            }
            output.flushRejects();
        } catch (IOException | RuntimeException | Error e) {
            fail(stage.step, e);
        } finally {
            monitor.enter();
        }
        stage.finish(slot, entries);
    }

    private @Nullable Stage next(List<Stage> candidates) {
        for (int i = 0; i < candidates.size(); i++) {
            if (candidates.get(i).canStart(!paused)) {
                return candidates.get(i);
            }
        }
        return null;
    }
}
