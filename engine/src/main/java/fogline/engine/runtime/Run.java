package fogline.engine.runtime;

import static java.util.Objects.requireNonNull;

import fogline.api.io.SinkPlan;
import fogline.engine.flow.Flow;
import fogline.engine.state.StepState;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A flow, running in this process. Close it however it ends. */
public final class Run implements AutoCloseable {
    /** How many records have come in, gone out and been rejected so far. */
    public record Counts(long read, long written, long rejected) {}

    private final Connections connections;
    private final Wiring wiring;
    private final Scheduler scheduler;
    private final List<Thread> workers = new ArrayList<>();
    private boolean paused;

    private Run(Flow flow, Connections connections) {
        this.connections = connections;
        this.wiring = new Wiring(flow, connections);
        this.scheduler = new Scheduler(wiring.stages);
    }

    /**
     * Opens the flow's sources and sinks, and starts its threads.
     *
     * @param threads how many compute; each source and each sink has one more, which mostly waits
     * @param rejects takes batches of {@link fogline.engine.endpoint.Rejects#SCHEMA}
     * @param snapshot the state to start from, by step
     * @throws RunFailure if a source or a sink cannot be opened
     */
    public static Run start(Flow flow, int threads, SinkPlan rejects, Map<String, StepState> snapshot) {
        Connections connections = new Connections();
        try {
            connections.open(flow, rejects);
            Run run = new Run(flow, connections);
            snapshot.forEach(
                    (step, state) -> requireNonNull(run.wiring.saving.get(step)).restore(state));
            run.startThreads(threads);
            return run;
        } catch (RuntimeException e) {
            try (connections) {
                throw e;
            }
        }
    }

    /**
     * Waits until all input has gone through, or no output has a reader left, and completes the outputs.
     *
     * @throws RunFailure if the run could not go on
     */
    public void awaitEnd() {
        scheduler.monitor.run(() -> {
            scheduler.monitor.await(() -> scheduler.isStopped() || isOver());
            scheduler.throwIfFailed();
        });
        wiring.outlets.forEach(outlet -> Connections.attempt(outlet.step, outlet::finish));
        Connections.attempt(wiring.rejects.step, wiring.rejects::finish);
    }

    /** Stops taking input, lets what has been taken go through, and gives the state of each step. */
    public Map<String, StepState> suspend() {
        scheduler.monitor.run(() -> {
            paused = true;
            scheduler.monitor.await(() -> scheduler.isStopped() || scheduler.isDrained());
            scheduler.throwIfFailed();
        });
        Map<String, StepState> snapshot = new LinkedHashMap<>();
        wiring.saving.forEach((step, work) -> snapshot.put(step, work.save()));
        return snapshot;
    }

    public Counts counts() {
        long written = wiring.outlets.stream().mapToLong(Outlet::written).sum();
        return new Counts(wiring.recordsRead.sum(), written, wiring.rejects.written());
    }

    /** Whether the run ended early because nobody read its output any more. */
    public boolean wasCutShort() {
        for (Outlet outlet : wiring.outlets) {
            if (!outlet.isReaderGone()) {
                return false;
            }
        }
        return !wiring.outlets.isEmpty();
    }

    @Override
    public void close() {
        scheduler.stop();
        try (connections) {
            for (Thread worker : workers) {
                worker.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean isOver() {
        return scheduler.isDrained()
                && (wasCutShort() || wiring.intakes.stream().allMatch(Intake::hasEnded));
    }

    private void startThreads(int threads) {
        for (Intake intake : wiring.intakes) {
            if (!intake.hasEnded()) {
                startThread("read " + intake.step, () -> intake.read(scheduler, () -> !paused && !wasCutShort()));
            }
        }
        for (int i = 0; i < threads; i++) {
            workers.add(startThread("worker " + i, scheduler::servePool));
        }
        for (Stage stage : wiring.stages) {
            if (stage.threading == Stage.Threading.BLOCKING) {
                startThread("write " + stage.step, () -> scheduler.serve(stage));
            }
        }
    }

    private static Thread startThread(String name, Runnable life) {
        Thread thread = new Thread(life, name);
        // A thread that waits on a pipe cannot be woken, and must not keep the process alive.
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
