package fogline.engine.worker;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.step.Plan;
import fogline.api.task.Patience;
import fogline.api.task.Task;
import fogline.api.task.TaskFailure;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class PoolTest {
    private static final long MILLIS = 1_000_000;
    private static final Patience ONCE = new Patience(Patience.FOREVER, 0);

    private final Heard heard = new Heard();

    private Pool pool(double size, Patience patience, Task task) {
        return new Pool(
                new PoolName("flow", "step"),
                new Plan.Pooled(Numbers.SCHEMA, patience, () -> task),
                size,
                heard,
                new FirstAttemptLimit(1).of(Staffing.AUTO),
                pool -> {});
    }

    private Map<Integer, String> run(int records, double size, Patience patience, Task task)
            throws InterruptedException {
        Numbers job = new Numbers(records);
        try (Pool pool = pool(size, patience, task)) {
            pool.submit(job);
            return job.await();
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1, 1.7, 40})
    void everyRecordIsSettledOnceWithNoMoreWorkersThanTheSize(double size) throws InterruptedException {
        AtomicInteger running = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        Map<Integer, String> outcomes = run(20_000, size, new Patience(Patience.FOREVER, 1), (record, attempt) -> {
            most.accumulateAndGet(running.incrementAndGet(), Math::max);
            running.decrementAndGet();
            if (Numbers.of(record) % 97 == 0 && attempt.number() == 1) {
                throw TaskFailure.passing("not yet");
            }
            return record;
        });
        outcomes.forEach((row, outcome) -> assertThat(outcome).isEqualTo("gave " + row));
        assertThat(most.get()).isLessThanOrEqualTo((int) Math.ceil(size));
    }

    @Test
    void growsWhileItsWorkersAreBusy() throws InterruptedException {
        CountDownLatch first = new CountDownLatch(1);
        CountDownLatch together = new CountDownLatch(300);
        Numbers job = new Numbers(300);
        try (Pool pool = pool(1, ONCE, (record, attempt) -> {
            first.countDown();
            together.countDown();
            together.await();
            return record;
        })) {
            pool.submit(job);
            first.await();
            pool.resize(300);
            assertThat(job.await()).hasSize(300);
        }
    }

    @Test
    void aRecordInItsPauseHoldsNoWorkerAndKeepsItsId() throws InterruptedException {
        List<String> attempts = new CopyOnWriteArrayList<>();
        Map<Integer, String> outcomes = run(2, 1, new Patience(Patience.FOREVER, 2), (record, attempt) -> {
            attempts.add(attempt.id() + " #" + attempt.number());
            if (Numbers.of(record) == 0) {
                throw TaskFailure.passing("is down");
            }
            return record;
        });
        assertThat(attempts)
                .containsExactlyInAnyOrder("id-0 #1", "id-1 #1", "id-0 #2", "id-0 #3")
                .endsWith("id-0 #3");
        assertThat(outcomes).containsEntry(0, "is down (after 3 attempts)").containsEntry(1, "gave 1");
    }

    @Test
    void whatCannotPassIsNotRepeated() throws InterruptedException {
        Map<Integer, String> outcomes = run(2, 1, new Patience(Patience.FOREVER, 5), (record, attempt) -> {
            if (Numbers.of(record) == 0) {
                throw TaskFailure.permanent("is unknown");
            }
            throw new IllegalStateException("a slip");
        });
        assertThat(outcomes).isEqualTo(Map.of(0, "is unknown", 1, "threw java.lang.IllegalStateException: a slip"));
    }

    @Test
    void retryAfterHoldsBackAllRecords() throws InterruptedException {
        List<Long> starts = new CopyOnWriteArrayList<>();
        run(3, 1, new Patience(Patience.FOREVER, 1), (record, attempt) -> {
            starts.add(System.nanoTime());
            if (starts.size() == 1) {
                throw TaskFailure.overloaded("is busy", 200 * MILLIS);
            }
            return record;
        });
        assertThat(starts).hasSize(4);
        assertThat(starts.get(1) - starts.get(0)).isGreaterThanOrEqualTo(200 * MILLIS);
    }

    @Test
    void anAttemptIsInterruptedAtItsTimeOutAndItsOwnActionRuns() throws InterruptedException {
        AtomicInteger givenUp = new AtomicInteger();
        Map<Integer, String> outcomes = run(1, 1, new Patience(20 * MILLIS, 1), (record, attempt) -> {
            attempt.onGiveUp(givenUp::incrementAndGet);
            new CountDownLatch(1).await();
            return record;
        });
        assertThat(outcomes.get(0)).startsWith("timed out").endsWith("(after 2 attempts)");
        assertThat(givenUp).hasValue(2);
    }

    @Test
    void anAttemptThatIgnoresItsInterruptLosesItsSeat() throws InterruptedException {
        Semaphore deaf = new Semaphore(0);
        Map<Integer, String> outcomes = run(2, 1, new Patience(300 * MILLIS, 0), (record, attempt) -> {
            if (Numbers.of(record) == 0) {
                deaf.acquireUninterruptibly();
            }
            deaf.release();
            return record;
        });
        assertThat(outcomes.get(0)).startsWith("timed out").doesNotContain("again");
        assertThat(outcomes).containsEntry(1, "gave 1");
        assertThat(heard.notices).singleElement().asString().contains("did not stop");
    }

    @Test
    void aJobHoldsBackItsLaterRows() throws InterruptedException {
        AtomicInteger allowed = new AtomicInteger(2);
        Semaphore attempts = new Semaphore(0);
        Numbers job = new Numbers(5) {
            @Override
            public boolean mayStart(int row) {
                return row < allowed.get();
            }
        };
        try (Pool pool = pool(4, ONCE, (record, attempt) -> {
            assertThat(Numbers.of(record)).isLessThan(allowed.get());
            attempts.release();
            return record;
        })) {
            pool.submit(job);
            attempts.acquire(2);
            assertThat(pool.workload().ready()).isZero();
            allowed.set(5);
            pool.wake();
            assertThat(job.await().values()).allMatch(outcome -> outcome.startsWith("gave"));
        }
    }

    @Test
    void closingSettlesNothing() throws InterruptedException {
        CountDownLatch started = new CountDownLatch(1);
        CountDownLatch ended = new CountDownLatch(1);
        Numbers job = new Numbers(3);
        try (Pool pool = pool(1, ONCE, (record, attempt) -> {
            try {
                started.countDown();
                new CountDownLatch(1).await();
                return record;
            } finally {
                ended.countDown();
            }
        })) {
            pool.submit(job);
            started.await();
        }
        ended.await();
        assertThat(job.outcomes).isEmpty();
    }

    @Test
    void anIoExceptionEndsTheRun() {
        try (Pool pool = pool(1, ONCE, (record, attempt) -> {
            throw new IOException("no such program");
        })) {
            pool.submit(new Numbers(1));
            assertThat(heard.failure.join()).hasMessage("no such program");
        }
    }
}
