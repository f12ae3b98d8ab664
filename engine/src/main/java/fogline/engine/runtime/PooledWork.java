package fogline.engine.runtime;

import fogline.api.io.Reporter;
import fogline.api.step.Plan;
import fogline.api.step.StateWriter;
import fogline.engine.backlog.Backlog;
import fogline.engine.backlog.Overflow;
import fogline.engine.backlog.Terms;
import fogline.engine.backlog.Timeline;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.flow.StateFolder;
import fogline.engine.state.StepState;
import fogline.engine.worker.Pool;
import fogline.engine.worker.PoolName;
import fogline.engine.worker.Pools;
import fogline.engine.worker.Workforce;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs a slow step. Its stage only fills and empties the backlog, so its queue drains however slow the work is. */
final class PooledWork implements Work.Saving, Closeable {
    final Backlog backlog;

    /** What its results go on to. */
    final Downstream downstream;

    private final @Nullable Overflow overflow;
    private final Pools.Subscription memoryWatch;
    /** It is its own lock, since the work runs outside the scheduler's monitor. */
    private final Crowding crowding = new Crowding();

    /** @param durable whether the run has checkpoints, without which files could never be trimmed */
    PooledWork(Flow flow, Node.Step node, Plan.Pooled plan, Journaling journaling, Reporter reporter, boolean durable) {
        Terms terms = Terms.of(flow, node);
        Pools pools = Pools.shared();
        Pool pool = pools.open(
                new PoolName(flow.name(), node.name()),
                node.staffing(),
                journaling.watched(node.name(), plan),
                reporter);
        Workforce workforce = plan.task() instanceof SharedTask shared
                ? shared.around(pool, reporter, journaling.attemptsOf(node.name()))
                : pool;
        Path folder = flow.state().of(node.name()).resolve(StateFolder.BACKLOG);
        overflow = durable ? new Overflow(folder, plan.patience().backlogBytes(), terms, reporter) : null;
        backlog = new Backlog(terms, workforce, pools::isMemoryTight, overflow, reporter);
        downstream = new Downstream(terms.live());
        memoryWatch = pools.onMemoryChange(reporter::changed);
    }

    @Override
    public void handle(int input, Event event, Emitter output) {
        if (event instanceof Event.Rows rows) {
            backlog.offer(rows.batch());
            noteCrowding();
        } else if (event instanceof Event.Time time) {
            backlog.offerWatermark(time.watermark());
        } else {
            backlog.offerIdle(((Event.Idle) event).idle());
        }
    }

    /** A backlog is like a source to the steps behind it, and waits for them in the same way. */
    @Override
    public boolean isDue() {
        return backlog.isDue() && !downstream.isFull();
    }

    @Override
    public void release(Emitter output) throws IOException {
        backlog.collect(output, new Passing(output));
        noteCrowding();
    }

    /** The share of recent time in which its backlog was long. Any thread may ask. */
    double crowding() {
        synchronized (crowding) {
            return crowding.share();
        }
    }

    @Override
    public long[] watermarks() {
        return new long[] {backlog.watermark()};
    }

    @Override
    public void save(StateWriter writer) {
        backlog.save(writer);
    }

    @Override
    public void restore(StepState state) {
        backlog.restore(state);
    }

    Optional<Overflow> overflow() {
        return Optional.ofNullable(overflow);
    }

    @Override
    public void close() throws IOException {
        try (overflow;
                memoryWatch) {
            backlog.close();
        }
    }

    private void noteCrowding() {
        boolean crowded = backlog.isLong();
        synchronized (crowding) {
            crowding.set(crowded);
        }
    }

    private record Passing(Emitter output) implements Timeline {
        @Override
        public void advance(long watermark) {
            output.advance(watermark);
        }

        @Override
        public void idle(boolean idle) {
            output.send(Stage.EVERY_BRANCH, new Event.Idle(idle));
        }
    }
}
