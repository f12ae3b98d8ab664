package fogline.engine.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fogline.api.data.Batch;
import fogline.api.io.Sink;
import fogline.api.step.Output;
import fogline.engine.flow.Flow;
import fogline.engine.harness.Flows;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class ClosingTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"mark", "committed", "finish"})
    void anotherThreadClosesNoSinkUntilTheSteeringOneIsDoneWithIt(String call) throws Exception {
        Files.writeString(folder.resolve("in.txt"), "a\n");
        Held sink = new Held(call);
        Flow flow =
                Flows.writingTo(Flows.check(folder, "steps: {in: {read: in.txt}, out: {write: '-'}}"), context -> sink);
        DurableRun run = DurableRun.open(flow, Flows.CATALOG.endpoints(), RunSettings.usual(2), notice -> {});
        new Thread(new FutureTask<>(run::await)).start();
        sink.reached.get();

        Thread closing = new Thread(new FutureTask<>(() -> {
            run.close();
            return true;
        }));
        closing.start();
        await().until(() -> closing.getState() == Thread.State.BLOCKED || !closing.isAlive());
        sink.released.complete(true);
        closing.join();

        assertThat(sink.calls).contains(call).endsWith("close");
    }

    /** Waits in one of its calls until it is released, and notes each as it returns. */
    private static final class Held implements Sink {
        final CompletableFuture<Boolean> reached = new CompletableFuture<>();
        final CompletableFuture<Boolean> released = new CompletableFuture<>();
        final List<String> calls = new CopyOnWriteArrayList<>();
        private final String held;

        Held(String held) {
            this.held = held;
        }

        @Override
        public Delivery prepare(Batch batch, Output rejects) {
            return () -> {};
        }

        @Override
        public Mark mark() {
            note("mark");
            return new Mark() {
                @Override
                public byte[] state() {
                    return new byte[0];
                }

                @Override
                public void committed() {
                    note("committed");
                }
            };
        }

        @Override
        public void finish() {
            note("finish");
        }

        @Override
        public void close() {
            note("close");
        }

        private void note(String call) {
            if (call.equals(held)) {
                reached.complete(true);
                released.join();
            }
            calls.add(call);
        }
    }
}
