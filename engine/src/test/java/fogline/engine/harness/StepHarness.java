package fogline.engine.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import fogline.api.option.FlowException;
import fogline.api.option.Mistake;
import fogline.api.step.Plan;
import fogline.api.step.StepType;
import fogline.engine.endpoint.Endpoints;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.flow.FlowFile;
import fogline.engine.flow.Node;
import fogline.engine.runtime.Run;
import fogline.engine.state.Snapshot;
import fogline.engine.state.SnapshotReader;
import fogline.engine.state.SnapshotWriter;
import fogline.engine.testing.MemorySink;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs steps on the real host with many batch sizes and thread counts, and again with a snapshot stored and restored
 * between any two batches, and with that snapshot split by key group. It fails unless all runs agree.
 */
public final class StepHarness {
    private static final Catalog INSTALLED = Catalog.installed();
    private static final int MOST_RESTORES = 40;
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final String steps;
    private final boolean single;
    private List<Rows> inputs = List.of();
    private String output = "";
    private List<StepType> types = INSTALLED.steps();

    private StepHarness(String steps, boolean single) {
        this.steps = steps;
        this.single = single;
    }

    /** One step, such as {@code filter: v > 1}. It is named {@code step}, and reads all the inputs. */
    public static StepHarness step(String yaml) {
        return new StepHarness("step:\n" + yaml.indent(2), true);
    }

    /** Several named steps, as they would stand under {@code steps}. */
    public static StepHarness flow(String yaml) {
        return new StepHarness(yaml, false);
    }

    /** A row of input or of expected output. */
    public static List<Object> row(Object... values) {
        return values == null ? Collections.singletonList(null) : Arrays.asList(values);
    }

    /** The inputs, which are named a, b, and so on. */
    public StepHarness given(Rows... rows) {
        inputs = List.of(rows);
        return this;
    }

    /** Takes the result from this step or branch, and not from the last step. */
    public StepHarness reading(String from) {
        output = ", from: " + from;
        return this;
    }

    /** Adds a verb that is not installed. */
    public StepHarness with(StepType type) {
        types = Stream.concat(types.stream(), Stream.of(type)).toList();
        return this;
    }

    /** The messages of the mistakes in the steps; empty if there are none. */
    public List<String> mistakes() {
        try {
            check(new RowsConnector(inputs, 1, false), Path.of("unused"));
            return List.of();
        } catch (FlowException e) {
            assertThat(e.mistakes())
                    .as("the mistakes of a flow that was refused")
                    .isNotEmpty();
            return e.mistakes().stream().map(Mistake::message).toList();
        }
    }

    public Result run() {
        int rows = Math.max(1, inputs.stream().mapToInt(Rows::size).sum());
        Result whole = run(rows, 1, false);
        int smallest = 1 + rows / 5_000;
        assertAgree(whole, run(smallest, 3, false), "the smallest batches on 3 threads");
        assertAgree(whole, run(smallest + 2, 2, false), "small batches on 2 threads");
        assertAgree(whole, run(1 + rows / 3, 4, false), "large batches on 4 threads");
        assertAgree(whole, run(1 + rows / MOST_RESTORES, 2, true), "a restore after every batch");
        if (single
                && inputs.size() == 1
                && check(new RowsConnector(inputs, 1, false), Path.of("unused"))
                                .nodes()
                                .get(1)
                        instanceof Node.Step step
                && step.plan() instanceof Plan.Stateful) {
            assertSplitsByKeyGroup(whole, 1 + rows / 2);
        }
        return whole;
    }

    /** Runs one instance to halfway, and from its snapshot two, each with half the key groups. */
    private void assertSplitsByKeyGroup(Result whole, int halfway) {
        List<List<Object>> rows = new ArrayList<>();
        for (int half = 0; half < 2; half++) {
            int parity = half;
            RowsConnector connector = new RowsConnector(inputs, halfway, true);
            AtomicInteger before = new AtomicInteger(-1);
            List<List<Object>> own = run(connector, 2, flow -> {
                        before.compareAndSet(-1, connector.output.rows().size());
                        return KeyGroupShare.of(flow, group -> group % 2 == parity);
                    })
                    .rows();
            rows.addAll(half == 0 ? own : own.subList(before.get() < 0 ? own.size() : before.get(), own.size()));
        }
        assertThat(tally(rows))
                .as("the rows of two instances that share a snapshot")
                .isEqualTo(tally(whole.rows()));
    }

    private static Map<Object, Long> tally(List<List<Object>> rows) {
        return rows.stream().collect(Collectors.groupingBy(Result::comparable, Collectors.counting()));
    }

    private static void assertAgree(Result whole, Result other, String how) {
        assertThat(Result.comparable(other.rows()))
                .as("the rows with " + how)
                .isEqualTo(Result.comparable(whole.rows()));
        assertThat(other.rejects().stream().sorted().toList())
                .as("the rejects with " + how)
                .isEqualTo(whole.rejects().stream().sorted().toList());
    }

    private Result run(int batchSize, int threads, boolean restoring) {
        return run(new RowsConnector(inputs, batchSize, restoring), threads, flow -> flow);
    }

    private Result run(RowsConnector connector, int threads, UnaryOperator<Flow> whenRestored) {
        return assertTimeoutPreemptively(PATIENCE, () -> {
            Flow flow = check(
                    connector, Path.of("target", "harness", UUID.randomUUID().toString()));
            MemorySink rejects = new MemorySink();
            Optional<Snapshot> snapshot = Optional.of(Snapshot.NONE);
            Path stored = Files.createTempFile("snapshot", "");
            while (snapshot.isPresent()) {
                connector.progress = new Semaphore(0);
                try (Run run = Run.open(
                        snapshot.get().steps().isEmpty() ? flow : whenRestored.apply(flow),
                        threads,
                        rejects,
                        snapshot.get(),
                        notice -> {})) {
                    snapshot = untilProgress(run, connector.progress, stored);
                }
            }
            Files.delete(stored);
            List<String> names = flow.nodes(Node.Write.class).get(0).schema().names();
            return new Result(
                    names,
                    connector.output.rows(),
                    rejects.rows().stream().map(row -> (String) row.get(1)).toList());
        });
    }

    /** Gives a snapshot once a source waits for the next run, or nothing if the flow comes to its end. */
    private static Optional<Snapshot> untilProgress(Run run, Semaphore progress, Path file) throws IOException {
        run.proceed();
        while (!progress.tryAcquire()) {
            if (run.await(200_000) == Run.Need.FINISH) {
                return Optional.empty();
            }
        }
        try (OutputStream out = Files.newOutputStream(file)) {
            assertThat(run.drain()).isTrue();
            run.snapshot(new SnapshotWriter(out));
        }
        return Optional.of(SnapshotReader.read(file));
    }

    private Flow check(RowsConnector connector, Path state) {
        StringBuilder text = new StringBuilder("steps:\n");
        List<String> names = new ArrayList<>();
        for (int i = 0; i < inputs.size(); i++) {
            names.add(String.valueOf((char) ('a' + i)));
            text.append("  " + names.get(i) + ": {read: " + inputs.get(i).read("rows:" + i) + "}\n");
        }
        text.append(steps.indent(2));
        if (single && !steps.contains("\n  from:")) {
            text.append("    from: " + names + "\n");
        }
        text.append("  result: {write: \"rows:\"" + output + "}\n");
        Catalog catalog = new Catalog(types, new Endpoints(List.of(connector), List.of()));
        return new FlowFile(Path.of("flow.yaml"), text.toString()).check(catalog, Map.of(), Optional.of(state));
    }
}
