package fogline.cluster.job;

import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.jet.JetException;
import com.hazelcast.jet.RestartableException;
import com.hazelcast.jet.core.ProcessorSupplier;
import fogline.engine.errand.Errands;
import fogline.engine.errand.PeerLost;
import fogline.engine.heap.OutOfHeap;
import fogline.engine.runtime.Ports;
import fogline.engine.runtime.Run;
import fogline.engine.runtime.RunFailure;
import fogline.engine.share.Share;
import fogline.engine.state.Counts;
import fogline.engine.worker.Daemons;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A job on this node, from one start or restart to the next. A thread of its own opens, steers and closes the node's share. */
final class Execution {
    /** How long a checkpoint that is being stored may take, once the job has ended. */
    private static final long GRACE_MILLIS = 5_000;

    final JobName job;
    final long jobId;
    final Roster roster;

    private final HazelcastInstance member;
    private final int lastLevel;
    private final CompletableFuture<Assignments> assignments;
    private final Runnable forget;
    private final Thread thread;
    private final AtomicBoolean started = new AtomicBoolean();
    private final CompletableFuture<Errands> errands = new CompletableFuture<>();
    private final CompletableFuture<Run> opened = new CompletableFuture<>();

    private volatile @Nullable NodeShare share;
    private volatile @Nullable RuntimeException verdict;
    private volatile boolean idle;
    private volatile boolean stopping;
    private volatile boolean closing;

    Execution(
            JobName job,
            int lastLevel,
            ProcessorSupplier.Context context,
            CompletableFuture<Assignments> assignments,
            Runnable forget) {
        this.job = job;
        this.lastLevel = lastLevel;
        this.assignments = assignments;
        this.forget = forget;
        jobId = context.jobId();
        member = context.hazelcastInstance();
        roster = new Roster(job.flow(), context);
        idle = roster.self() < 0;
        thread = Daemons.named("flow " + job.flow()).newThread(this::live);
    }

    void start() {
        if (!idle && !started.getAndSet(true)) {
            thread.start();
        }
    }

    /**
     * Null until the share is open, and once it is {@link #isIdle idle}.
     *
     * @throws RuntimeException if the job must restart or fail
     */
    @Nullable
    Ports ports() {
        RuntimeException thrown = verdict;
        if (thrown != null) {
            throw thrown;
        }
        return idle || !opened.isDone() || opened.isCancelled()
                ? null
                : opened.join().ports();
    }

    /** Whether envelopes and barriers no longer matter here: this node has no share, or is a home that has ended the flow. */
    boolean isIdle() {
        return idle;
    }

    byte[] answer(byte[] errand) throws InterruptedException, ExecutionException {
        return errands.get().answer(errand).get();
    }

    byte[] fetchState(int node, long offset) throws IOException, InterruptedException, ExecutionException {
        return opened.get().ports().fetchState(node, offset);
    }

    Optional<LocalShare> report() {
        return Optional.ofNullable(share).flatMap(NodeShare::report);
    }

    /** Tells whether this node can take part in a last checkpoint. */
    boolean requestStop() {
        stopping = true;
        NodeShare running = share;
        if (running != null && opened.isDone() && verdict == null) {
            running.requestStop();
            return true;
        }
        return idle;
    }

    /** Like a crash, but that a checkpoint under way is completed. */
    synchronized void close() {
        if (closing) {
            return;
        }
        closing = true;
        NodeShare running = share;
        if (running == null || !running.abort()) {
            thread.interrupt();
        }
        roster.close();
        try {
            thread.join(GRACE_MILLIS);
            if (running != null && thread.isAlive()) {
                running.hurry();
                thread.interrupt();
                thread.join(GRACE_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            errands.cancel(false);
            opened.cancel(false);
            forget.run();
        }
    }

    private void live() {
        try (Assignment assignment = assignments.get().open(job.flow(), job.revision(), roster.self() == Share.HOME)) {
            run(assignment);
        } catch (IOException | InterruptedException | ExecutionException | RuntimeException e) {
            verdict = verdict == null && !idle ? new JetException(String.valueOf(e.getMessage())) : verdict;
        } catch (OutOfMemoryError e) {
            verdict = verdict == null && !idle ? new RestartableException("another flow has filled the heap") : verdict;
        }
        if (idle && !stopping) {
            Optional.ofNullable(member.getJet().getJob(jobId)).ifPresent(job -> FlowJobs.cancelLater(job));
        }
    }

    private void run(Assignment assignment) {
        try {
            NodeShare mine = new NodeShare(assignment, roster, lastLevel);
            share = mine;
            errands.complete(mine.errands);
            Optional<Counts> finished = mine.run(run -> {
                opened.complete(run);
                if (closing) {
                    run.abort();
                }
            });
            finished.ifPresent(assignment::finished);
            idle = finished.isPresent() || stopping;
            verdict = idle ? null : new RestartableException("another process wants the flow");
        } catch (IOException | RuntimeException | Error e) {
            if (closing || assignment.isDisplaced() || isPeerLost(e)) {
                verdict = new RestartableException("a node has left, or another has taken the flow over");
            } else if (e.getCause() instanceof OutOfHeap full && full.isOfBystander()) {
                assignment.notice("starting again from the last checkpoint: " + full.getMessage());
                verdict = new RestartableException("another flow has filled the heap");
            } else {
                String message = RunFailure.describe(e);
                assignment.failed(message);
                verdict = new JetException(message);
            }
        }
    }

    private static boolean isPeerLost(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).anyMatch(PeerLost.class::isInstance);
    }
}
