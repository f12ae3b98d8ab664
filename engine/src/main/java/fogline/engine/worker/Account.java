package fogline.engine.worker;

import fogline.api.io.Reporter;
import fogline.engine.sizing.Attempts;
import fogline.engine.sizing.Decision;
import fogline.engine.sizing.Reason;
import fogline.engine.sizing.Sample;
import fogline.engine.sizing.Usage;
import fogline.engine.usage.Capacity;
import fogline.engine.usage.Observer;
import fogline.engine.usage.Use;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is known of one pool from sample to sample. But for its volatile fields, only the sizing thread uses it. */
final class Account {
    /** A size that follows a measured ceiling moves a little with every sample, which is no new decision. */
    private static final double NOTABLE = 0.1;

    final Pool pool;
    final Reporter reporter;
    volatile Staffing staffing;
    volatile @Nullable PoolReport report;
    private final Map<Reason, Long> decisions = new EnumMap<>(Reason.class);
    private long sampledAt = System.nanoTime();
    private double seconds;
    private double busySeconds;
    private Workload workload = new Workload(0, 0, 0, 0, false, new AttemptCounts());
    private PoolReport.Totals totals = PoolReport.Totals.NONE;
    private double bytesPerWorker;
    private @Nullable Decision told;

    Account(Pool pool, Staffing staffing, Reporter reporter) {
        this.pool = pool;
        this.staffing = staffing;
        this.reporter = reporter;
    }

    /** Ends an interval. */
    Observer.Subject look() {
        long busyBefore = workload.busyNanos();
        workload = pool.workload();
        long now = System.nanoTime();
        seconds = (now - sampledAt) / 1e9;
        sampledAt = now;
        busySeconds = (workload.busyNanos() - busyBefore) / 1e9;
        return new Observer.Subject(pool.consumption, workload.ended().all(), workload.running());
    }

    Sample sample(Use use, Capacity capacity) {
        AttemptCounts ended = workload.ended();
        totals = totals.plus(ended, busySeconds, use);
        bytesPerWorker = use.heapPerWorker() + use.programPerWorker();
        Staffing asked = staffing;
        return new Sample(
                seconds,
                asked.priority(),
                asked.workers().orElse(0),
                workload.held() ? 0 : (int) Math.min(workload.ready(), Integer.MAX_VALUE),
                workload.running(),
                busySeconds,
                new Attempts(
                        ended.answered, ended.seconds, ended.squares, ended.overloaded, ended.timedOut, ended.failed),
                new Usage(use.cpuSeconds(), use.coreWaitSeconds(), capacity.memoryPerWorker(use), use.ioOperations()));
    }

    /** Gives the report, if the decision is a new one. */
    Optional<PoolReport> apply(Decision decision) {
        pool.resize(decision.workers());
        boolean isNew = told == null
                || told.reason() != decision.reason()
                || Math.abs(decision.workers() - told.workers())
                        > (decision.reason() == Reason.FIXED ? 0 : NOTABLE * told.workers());
        if (isNew) {
            told = decision;
            decisions.merge(decision.reason(), 1L, Long::sum);
        }
        PoolReport latest = new PoolReport(
                pool.name,
                staffing,
                decision,
                Map.copyOf(decisions),
                workload.ready(),
                workload.paused(),
                workload.running(),
                bytesPerWorker,
                totals);
        report = latest;
        return isNew ? Optional.of(latest) : Optional.empty();
    }

    boolean isIdle() {
        return busySeconds == 0 && workload.ready() == 0;
    }
}
