package fogline.engine.runtime;

import fogline.engine.worker.Daemons;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The threads of a run: those that compute, and one for each source and each sink that waits. */
final class RunThreads {
    private final Scheduler scheduler;
    private final List<Thread> workers = new ArrayList<>();
    private final List<Thread> readers = new ArrayList<>();

    RunThreads(Scheduler scheduler) {
        this.scheduler = scheduler;
    }

    /** @param unwanted whether nobody reads the run's output any more */
    void start(Wiring wiring, int computing, BooleanSupplier unwanted) {
        scheduler.monitor.run(() -> scheduler.serveStages(wiring.stages));
        BooleanSupplier open = () -> !scheduler.isPaused() && !scheduler.isFailing() && !unwanted.getAsBoolean();
        for (Intake intake : wiring.intakes) {
            if (!intake.hasEnded()) {
                readers.add(start("read " + intake.step, () -> intake.read(scheduler, open, wiring.slowSteps)));
            }
        }
        for (int i = 0; i < computing; i++) {
            workers.add(start("worker " + i, scheduler::servePool));
        }
        for (Stage stage : wiring.stages) {
            if (stage.threading == Stage.Threading.BLOCKING) {
                start("write " + stage.step, () -> scheduler.serve(stage));
            }
        }
    }

    /** Waits until no thread of a stopped run is in a step. */
    void awaitWorkers() {
        try {
            for (Thread worker : workers) {
                worker.join();
            }
            scheduler.awaitLentThreads();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    void interruptReaders() {
        readers.forEach(Thread::interrupt);
    }

    private Thread start(String name, Runnable life) {
        // A thread that waits on a pipe cannot be woken, and must not keep the process alive.
        Thread thread = Daemons.named(name).newThread(life);
        thread.setUncaughtExceptionHandler((dead, error) -> scheduler.fail(RunFailure.NO_STEP, error));
        thread.start();
        return thread;
    }
}
