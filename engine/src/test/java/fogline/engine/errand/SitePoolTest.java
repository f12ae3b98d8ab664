package fogline.engine.errand;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.data.Batch;
import fogline.api.data.LongColumn;
import fogline.api.step.Plan;
import fogline.api.step.Purity;
import fogline.api.task.Attempt;
import fogline.api.task.Patience;
import fogline.api.task.Task;
import fogline.api.task.TaskFailure;
import fogline.engine.checkpoint.DurableRun;
import fogline.engine.checkpoint.RunSettings;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.harness.Flows;
import fogline.engine.journal.History;
import fogline.engine.journal.RunReport;
import fogline.engine.state.Snapshot;
import fogline.engine.testing.MemorySink;
import fogline.engine.worker.Staffing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class SitePoolTest {
    private static final int RECORDS = 300;

    @TempDir
    Path folder;

    @BeforeEach
    void writeInput() throws IOException {
        Files.write(
                folder.resolve("in.jsonl"),
                IntStream.range(0, RECORDS).mapToObj(n -> "{\"n\": " + n + "}").toList());
    }

    @Test
    void everyNodeHasItsWorkersAtWorkAtOnceAndNoMore() {
        CountDownLatch allAtWork = new CountDownLatch(3 * 4);
        AtomicInteger most = new AtomicInteger();
        try (Site site = new Site(3, node -> {
            AtomicInteger running = new AtomicInteger();
            return flow(() -> (record, attempt) -> {
                most.accumulateAndGet(running.incrementAndGet(), Math::max);
                allAtWork.countDown();
                allAtWork.await();
                running.decrementAndGet();
                return record;
            });
        })) {
            assertThat(Results.on(site).rows()).hasSize(RECORDS);
        }
        assertThat(most).hasValue(4);
    }

    @Test
    void orderRetriesIdsAndRejectsAreThoseOfOnePool() {
        Map<Long, List<String>> attempts = new ConcurrentHashMap<>();
        Set<Integer> nodes = ConcurrentHashMap.newKeySet();
        try (Site site = new Site(
                3,
                node -> flow(() -> (record, attempt) -> {
                    nodes.add(node);
                    attempts.computeIfAbsent(number(record), n -> new CopyOnWriteArrayList<>())
                            .add(attempt.id());
                    return uneven(record, attempt);
                }))) {
            Results.on(site).assertSameAs(Results.alone(flow(() -> SitePoolTest::uneven)));
        }
        assertThat(nodes).hasSize(3);
        attempts.forEach((n, ids) ->
                assertThat(ids).hasSize(n % 20 == 3 || n % 20 == 4 ? 2 : 1).containsOnly(ids.get(0)));
        assertThat(attempts.values().stream().map(ids -> ids.get(0)).distinct()).hasSize(RECORDS);
    }

    @Test
    void theHomeDoesTheWorkOfNodesThatCannotStartOrAreLost() {
        AtomicInteger done = new AtomicInteger();
        try (Site site = new Site(
                3,
                node -> flow(() -> {
                    if (node == 1) {
                        throw new IllegalStateException("no model here");
                    }
                    return (record, attempt) -> {
                        done.incrementAndGet();
                        return uneven(record, attempt);
                    };
                }))) {
            site.lost = node -> node == 2 && done.get() > 50;
            Results.on(site).assertSameAs(Results.alone(flow(() -> SitePoolTest::uneven)));
        }
    }

    @Test
    void whatEndsARunOnAnotherNodeEndsItAtHome() {
        try (Site site = new Site(
                2,
                node -> flow(() -> (record, attempt) -> {
                    if (node == 1) {
                        throw new IOException("the licence has run out");
                    }
                    return uneven(record, attempt);
                }))) {
            assertThatThrownBy(() -> Results.on(site)).hasMessageContaining("step \"step\": the licence has run out");
        }
    }

    @Test
    void theJournalHasTheAttemptsOfEveryNode() throws IOException {
        try (Site site = new Site(3, node -> flow(() -> SitePoolTest::uneven))) {
            Flow flow = Flows.writingTo(site.home().spread(Snapshot.NONE, step -> true), new MemorySink());
            try (DurableRun run = DurableRun.open(
                    flow, Flows.CATALOG.endpoints(), RunSettings.of(2, Duration.ofMillis(50)), notice -> {})) {
                run.await();
            }
            List<RunReport> runs = History.of(flow.state().journal()).all().toList();
            assertThat(site.asked).hasPositiveValue();
            assertThat(runs).hasSize(RECORDS);
            for (int n = 0; n < RECORDS; n++) {
                assertThat(runs.get(n).steps().stream()
                                .flatMap(visit -> visit.attempts().stream())
                                .map(attempt -> attempt.number() + " " + attempt.result() + " " + attempt.reason()))
                        .isEqualTo(
                                switch (n % 20) {
                                    case 2 -> List.of("1 FAILED unlucky");
                                    case 3 -> List.of("1 FAILED busy", "2 FAILED busy");
                                    case 4 -> List.of("1 FAILED busy", "2 SUCCEEDED ");
                                    default -> List.of("1 SUCCEEDED ");
                                });
            }
        }
    }

    private static Batch uneven(Batch record, Attempt attempt) throws TaskFailure, InterruptedException {
        long n = number(record);
        Thread.sleep(1 + n * 7 % 5);
        if (n % 20 == 2) {
            throw TaskFailure.permanent("unlucky");
        } else if (n % 20 == 3 || (n % 20 == 4 && attempt.number() == 1)) {
            throw TaskFailure.passing("busy");
        }
        return record.take(new int[2], (int) (n % 3));
    }

    private static long number(Batch record) {
        return ((LongColumn) record.column(0)).values()[0];
    }

    private Flow flow(Supplier<Task> task) {
        Flow flow = Flows.check(folder, """
                steps:
                  in: {read: {uri: in.jsonl, fields: {n: long}}}
                  step: {filter: "true"}
                  out: {write: "-"}
                """);
        return flow.withNodes(flow.nodes().stream()
                .map(each -> each instanceof Node.Step step
                        ? new Node.Step(
                                step.name(),
                                step.inputs(),
                                new Plan.Pooled(step.schema(), new Patience(Patience.FOREVER, 1), task),
                                Purity.OUTSIDE,
                                step.traits(),
                                new Staffing(OptionalInt.of(4), 0))
                        : each)
                .toList());
    }
}
