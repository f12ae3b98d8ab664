package fogline.engine.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import fogline.engine.checkpoint.DurableRun;
import fogline.engine.checkpoint.RunSettings;
import fogline.engine.harness.Flows;
import fogline.engine.state.Counts;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A flow that runs with checkpoints in the background. Closing it is like a crash. */
final class Running implements AutoCloseable {
    final List<String> notices = new CopyOnWriteArrayList<>();
    private final DurableRun run;
    private final CompletableFuture<DurableRun.Ending> ending = new CompletableFuture<>();

    Running(Path folder, String flow, Duration checkpoint) throws IOException {
        run = DurableRun.open(
                Flows.check(folder, flow), Flows.CATALOG.endpoints(), RunSettings.of(2, checkpoint), notices::add);
        new Thread(() -> {
                    try {
                        ending.complete(run.await());
                    } catch (IOException | RuntimeException e) {
                        ending.completeExceptionally(e);
                    }
                })
                .start();
    }

    Running(Path folder, String flow) throws IOException {
        this(folder, flow, Duration.ofMillis(5));
    }

    static void toEnd(Path folder, String flow) throws IOException {
        try (Running running = new Running(folder, flow)) {
            assertThat(running.ending.join()).isEqualTo(DurableRun.Ending.FINISHED);
        }
    }

    Counts counts() {
        return run.run().counts();
    }

    /** Waits until this holds, or the run is over. */
    void until(BooleanSupplier reached) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        while (!reached.getAsBoolean() && !ending.isDone()) {
            if (System.nanoTime() > deadline) {
                fail("it got no further than " + counts() + ", and said " + notices);
            }
            LockSupport.parkNanos(200_000);
        }
        if (ending.isCompletedExceptionally()) {
            ending.join();
        }
    }

    void untilWritten(long records) {
        until(() -> counts().written() >= records);
    }

    /** Stops it as Ctrl-C does. */
    void stop() {
        run.run().requestStop();
        ending.join();
    }

    /** Whether it came to its end. This is known once it is closed. */
    boolean hasFinished() {
        return ending.exceptionally(crash -> DurableRun.Ending.STOPPED).join() == DurableRun.Ending.FINISHED;
    }

    @Override
    public void close() throws IOException {
        run.close();
    }
}
