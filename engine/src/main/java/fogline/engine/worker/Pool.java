package fogline.engine.worker;

import fogline.api.io.Reporter;
import fogline.api.step.Plan;
import fogline.api.task.Task;
import fogline.engine.usage.Consumption;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * The workers of one step. It makes attempts at the oldest records first, times them out, and repeats those that fail
 * after a pause in which they hold no worker. Any thread may call it.
 */
public final class Pool implements Workforce {
    private static final long CLOSING_NANOS = TimeUnit.SECONDS.toNanos(1);

    final PoolName name;
    final Consumption consumption = new Consumption();
    final FirstAttemptLimit.Debut debut;
    private final Task task;
    private final Crew crew;
    private final Outcomes outcomes;
    private final PoolTimer timer;
    private final ThreadFactory threads;
    private final Consumer<Pool> whenClosed;
    private volatile double size;

    Pool(
            PoolName name,
            Plan.Pooled plan,
            double size,
            Reporter reporter,
            FirstAttemptLimit.Debut debut,
            Consumer<Pool> whenClosed) {
        this.name = name;
        this.task = plan.task().get();
        this.size = size;
        this.whenClosed = whenClosed;
        this.threads = Daemons.named("worker of " + name.step());
        this.crew = new Crew(size, this::recruit, this::startTimer);
        this.debut = debut;
        this.outcomes = new Outcomes(crew, plan.patience(), reporter, debut::end);
        this.timer = new PoolTimer(crew, outcomes, plan.patience().timeoutNanos(), reporter);
        crew.setShut(true);
    }

    @Override
    public void submit(Job job) {
        crew.add(job);
        if (job.records().size() > 0) {
            debut.ask(() -> crew.setShut(false));
        }
    }

    @Override
    public void wake() {
        crew.wake();
    }

    @Override
    public double size() {
        return size;
    }

    @Override
    public int running() {
        return crew.running();
    }

    /** Gives up all attempts, whose records then neither succeed nor fail, and closes the task. */
    @Override
    public synchronized void close() {
        if (crew.isClosed()) {
            return;
        }
        crew.close();
        debut.end();
        whenClosed.accept(this);
        try (task) {
            for (Worker worker : crew.workers()) {
                RunningAttempt attempt = worker.current();
                if (attempt != null) {
                    attempt.giveUp(crew.now());
                }
            }
            crew.awaitDepartures(CLOSING_NANOS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Attempts that run are left to end. */
    void resize(double workers) {
        size = workers;
        crew.resize(workers);
    }

    Workload workload() {
        return crew.workload();
    }

    private void startTimer() {
        Daemons.named("timer of " + name.step()).newThread(timer).start();
    }

    private Worker recruit() {
        Worker worker = new Worker(crew, task, outcomes, consumption);
        threads.newThread(worker).start();
        return worker;
    }
}
