package fogline.engine.worker;

import fogline.api.io.Reporter;
import fogline.api.task.TaskFailure;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Reports a pool as disrupted while its attempts get no answer. Any thread may call it. */
final class FailingSpell {
    /** A burst of failures is usual while a pool finds its size. */
    private static final long NOTABLE_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final Reporter reporter;
    private final LongSupplier clock;
    private volatile boolean failing;
    private long since;

    FailingSpell(Reporter reporter, LongSupplier clock) {
        this.reporter = reporter;
        this.clock = clock;
    }

    void answered() {
        if (failing) {
            synchronized (this) {
                failing = false;
                reporter.recovered();
            }
        }
    }

    /** A failure for good is an answer: the fault lies with the record. */
    synchronized void failed(TaskFailure failure) {
        if (failure.kind() == TaskFailure.Kind.PERMANENT) {
            answered();
            return;
        }
        if (!failing) {
            failing = true;
            since = clock.getAsLong();
        }
        if (Math.max(clock.getAsLong() - since, failure.retryAfterNanos()) >= NOTABLE_NANOS) {
            reporter.disrupted(failure.reason());
        }
    }
}
