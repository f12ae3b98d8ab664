package fogline.engine.buffer;

import static fogline.engine.buffer.Heard.numbers;
import static fogline.engine.buffer.Heard.until;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.engine.checkpoint.DurableRun;
import fogline.engine.checkpoint.RunSettings;
import fogline.engine.endpoint.Endpoints;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.flow.FlowFile;
import fogline.engine.harness.Flows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class BufferedFlowTest {
    private static final String READ = """
            name: buffered
            steps:
              in:
                read: {uri: "test://in", fields: {v: long}, spool: 16KiB}
            """;
    private static final String TO_CLOUD = """
              cloud:
                write: {uri: "test://cloud"}
            """;

    @TempDir
    Path folder;

    private final BufferedConnector connector = new BufferedConnector();
    private final OtherSide cloud = connector.cloud;
    private final List<String> notices = new CopyOnWriteArrayList<>();

    @Test
    void startingOfflineDeliversEverythingInOrder() throws Exception {
        cloud.up = false;
        try (Running first = new Running(READ + TO_CLOUD)) {
            connector.feed(numbers(1, 4));
            first.awaitWritten(3);
        }
        try (Running second = new Running(READ + TO_CLOUD)) {
            connector.feed(numbers(4, 6));
            cloud.up = true;
            second.finish();
        }
        assertThat(cloud.values()).isEqualTo(numbers(1, 6));
    }

    @Test
    void stateDoesNotOutliveItsOutput() throws Exception {
        String flow = READ + "  edges:\n    changes: {watch: [v]}\n" + TO_CLOUD;
        cloud.up = false;
        try (Running first = new Running(flow)) {
            connector.feed(numbers(1, 3));
            first.awaitWritten(1);
            first.awaitCheckpoint();
        }
        cloud.up = true;
        new Running(flow).finish();
        assertThat(cloud.values()).containsExactly(2L);
    }

    @Test
    void anOutageIsSaidOnceAndDoesNotDelayAnotherBranch() throws Exception {
        cloud.up = false;
        try (Running running =
                new Running(READ + TO_CLOUD + "  alarm:\n    from: in\n    write: {uri: \"test://local\"}\n")) {
            connector.feed(numbers(0, 100));
            until(() -> connector.local.values().size() == 100 && cloud.attempts.get() > 2);
            cloud.up = true;
            running.finish();
        }
        assertThat(cloud.values()).isEqualTo(numbers(0, 100));
        assertThat(notices)
                .containsExactly(
                        "step \"cloud\": the other side is away; trying again until it works",
                        "step \"cloud\": the connection is back");
    }

    @Test
    void aRefusedRecordIsOneRejectAndTheOthersArrive() throws Exception {
        AtomicInteger attempts = new AtomicInteger();
        cloud.failsBeforeCommit = () -> attempts.incrementAndGet() < 3;
        try (Running running = new Running(READ + TO_CLOUD)) {
            connector.feed(List.of(-2L, 1L, 3L));
            running.finish();
            assertThat(Files.readAllLines(running.flow.state().rejects()))
                    .singleElement()
                    .asString()
                    .contains("it is negative");
        }
        assertThat(cloud.values()).containsExactly(1L, 3L);
    }

    @Test
    void aFullOutboxPausesItsSourceWhileCheckpointsGoOn() throws Exception {
        String flow = READ + "  cloud:\n    write: {uri: \"test://cloud\", outbox: 1KiB}\n";
        cloud.up = false;
        try (Running first = new Running(flow)) {
            connector.feed(numbers(0, 200));
            until(() -> notices.stream().anyMatch(notice -> notice.contains("the outbox is full")));
            first.durable.run().requestStop();
            assertThat(first.ending.get()).isEqualTo(DurableRun.Ending.STOPPED);
        }
        notices.clear();
        try (Running second = new Running(flow)) {
            FutureTask<Void> feeding = new FutureTask<>(() -> {
                connector.feed(numbers(200, 5_000));
                return null;
            });
            new Thread(feeding).start();
            until(() -> notices.stream().anyMatch(notice -> notice.contains("the spool is full")));
            assertThat(second.durable.run().counts().written()).isLessThanOrEqualTo(200);
            cloud.up = true;
            feeding.get();
            second.finish();
        }
        assertThat(cloud.values()).isEqualTo(numbers(0, 5_000));
        assertThat(notices).filteredOn(notice -> notice.contains("is full")).hasSize(2);
    }

    @Test
    void acknowledgedMessagesArriveExactlyOnceThroughCrashes() throws Exception {
        SplittableRandom random = new SplittableRandom(3);
        long fed = 0;
        for (int run = 0; run < 15; run++) {
            cloud.up = random.nextBoolean();
            try (Running running = new Running(READ + TO_CLOUD)) {
                for (int burst = random.nextInt(4); burst > 0; burst--) {
                    int count = random.nextInt(1, 300);
                    connector.feed(numbers(fed, fed + count));
                    fed += count;
                }
                running.awaitWritten(random.nextLong(fed + 1));
            }
        }
        cloud.up = true;
        new Running(READ + TO_CLOUD).finish();
        new Running(READ + TO_CLOUD).finish();
        assertThat(cloud.values()).isEqualTo(numbers(0, fed));
    }

    /** Closing it is a crash: the run gets no last checkpoint. */
    private final class Running implements AutoCloseable {
        final Flow flow;
        final DurableRun durable;
        final FutureTask<DurableRun.Ending> ending;
        private final Thread thread;

        Running(String text) throws IOException {
            Endpoints endpoints = new Endpoints(
                    Stream.concat(Stream.of(connector), Flows.CATALOG.endpoints().connectors().stream())
                            .toList(),
                    Flows.CATALOG.endpoints().formats());
            flow = new FlowFile(folder.resolve("flow.yaml"), text)
                    .check(new Catalog(Flows.CATALOG.steps(), endpoints), Map.of(), Optional.empty());
            durable = DurableRun.open(flow, endpoints, RunSettings.of(2, Duration.ofMillis(10)), notices::add);
            ending = new FutureTask<>(() -> {
                try (durable) {
                    return durable.await();
                }
            });
            thread = new Thread(ending);
            thread.start();
        }

        void awaitWritten(long records) {
            until(() -> durable.run().counts().written() >= records);
        }

        void awaitCheckpoint() {
            until(() -> !durable.run().hasProgressed());
        }

        void finish() throws Exception {
            connector.spool.end();
            assertThat(ending.get()).isEqualTo(DurableRun.Ending.FINISHED);
        }

        @Override
        public void close() {
            thread.interrupt();
            until(() -> !thread.isAlive());
        }
    }
}
