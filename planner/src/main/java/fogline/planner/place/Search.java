package fogline.planner.place;

import fogline.engine.worker.Daemons;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Runs the steps of annealing and of the proof on all threads. Results are taken in in the order in which their steps
 * began, and a step sees only those that are a set number of steps before it. So timing decides nothing but how many
 * steps are done.
 */
final class Search {
    private static final int LEAST_STEPS_AT_ONCE = 4;
    private static final int MOST_STEPS_AT_ONCE = 128;
    private static final int STEPS_PER_WIDENING = 16;
    private static final long MOST_ROUTES_FOR_LIKELY_PROOF = 5_000;
    private static final double NEAR_GAP = 0.003;
    private static final int POLL_MILLIS = 10;

    private final Model model;
    private final Limits limits;
    private final Population population;
    private final Proof proof;
    private long begun;
    private long done;
    private volatile boolean isOver;

    Search(Model model, Limits limits) {
        this.model = model;
        this.limits = limits;
        population = new Population(model, limits.seed());
        proof = new Proof(model);
    }

    /** @param watcher is called at the start and after each step, on the caller's thread */
    void run(Runnable watcher) {
        ExecutorService pool = Executors.newFixedThreadPool(limits.threads(), Daemons.named("place"));
        Queue<Future<Runnable>> running = new ArrayDeque<>();
        try {
            watcher.run();
            while (done < limits.steps() && !isFinished()) {
                long width = Math.min(MOST_STEPS_AT_ONCE, LEAST_STEPS_AT_ONCE + done / STEPS_PER_WIDENING);
                for (; begun < Math.min(limits.steps(), done + width); begun++) {
                    Step step = nextStep();
                    running.add(pool.submit(() -> step.run(() -> isOver)));
                }
                Optional<Runnable> result = await(running.remove());
                if (result.isEmpty()) {
                    return;
                }
                result.get().run();
                proof.prune(best().validCost());
                done++;
                watcher.run();
            }
        } finally {
            isOver = true;
            pool.shutdownNow();
        }
    }

    Solution best() {
        return population.best();
    }

    long steps() {
        return done;
    }

    /** Whether the best solution is optimal, or if it does not fit, whether nothing does. */
    boolean isProved() {
        return model.rulesOut(proof.bound(), best().validCost());
    }

    double bound() {
        return isProved() ? best().validCost() : model.roundUp(proof.bound());
    }

    /** Where nothing fits, a few steps are still needed to find what comes closest. */
    private boolean isFinished() {
        return isProved() && (best().fits() || done >= LEAST_STEPS_AT_ONCE);
    }

    private Step nextStep() {
        if (begun > 0 && proof.canAscend()) {
            return proof.ascend(best().validCost());
        }
        boolean isProofLikely =
                model.routes() <= MOST_ROUTES_FOR_LIKELY_PROOF || proof.bound() >= best().validCost() * (1 - NEAR_GAP);
        boolean dives = isProofLikely ? begun % 4 != 0 : begun % 8 == 0;
        if (dives && proof.canDive()) {
            return proof.dive(best(), population::add);
        }
        Optional<Step> onTask = isProofLikely || begun % 4 == 0 ? Optional.empty() : proof.proveTask();
        return onTask.orElseGet(() -> population.next(proof.hints()));
    }

    /** Empty if the time is up first. */
    private Optional<Runnable> await(Future<Runnable> step) {
        while (!limits.isTimeUp().getAsBoolean()) {
            try {
                return Optional.of(step.get(POLL_MILLIS, TimeUnit.MILLISECONDS));
            } catch (TimeoutException e) {
                // The clock is read again.
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                break;
            } catch (ExecutionException e) {
                if (e.getCause() instanceof Error error) {
                    throw error;
                }
                throw new IllegalStateException(e.getCause());
            }
        }
        return Optional.empty();
    }
}
