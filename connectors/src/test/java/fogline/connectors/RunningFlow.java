package fogline.connectors;

import static org.awaitility.Awaitility.await;

import fogline.api.option.Place;
import fogline.api.option.Scalar;
import fogline.engine.buffer.PartlyOpened;
import fogline.engine.checkpoint.DurableRun;
import fogline.engine.checkpoint.Home;
import fogline.engine.checkpoint.RunSettings;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.flow.FlowFile;
import fogline.engine.mirror.LocalCopy;
import fogline.engine.mirror.Mirror;
import fogline.engine.mirror.StateAddress;
import fogline.engine.state.Counts;
import fogline.engine.yaml.Variables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;

/** A flow that runs in this process as the command would run it, with checkpoints. Its file and state are in one folder. */
public final class RunningFlow implements AutoCloseable {
    private static final Catalog CATALOG = Catalog.installed();
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Flow flow;
    private final List<String> notices = new CopyOnWriteArrayList<>();
    private final DurableRun durable;
    private final FutureTask<DurableRun.Ending> ending;

    /** @param parts are closed after the run */
    private RunningFlow(Flow flow, RunSettings settings, Function<Consumer<String>, Home> home, PartlyOpened parts)
            throws IOException {
        this.flow = flow;
        try (PartlyOpened opening = new PartlyOpened()) {
            opening.add(parts);
            durable = opening.done(
                    DurableRun.open(flow, CATALOG.endpoints(), settings, home.apply(notices::add), notices::add));
        }
        ending = new FutureTask<>(() -> {
            try (parts;
                    durable) {
                return durable.await();
            }
        });
        new Thread(ending, "flow").start();
    }

    /** Starts it, or resumes it if it has run in this folder before. */
    public static RunningFlow start(Path folder, String text) throws IOException {
        return new RunningFlow(
                check(folder, text),
                RunSettings.of(2, Duration.ofMillis(100)),
                notices -> Home.FOLDER,
                new PartlyOpened());
    }

    public static RunningFlow startAfresh(Path folder, String text) throws IOException {
        return new RunningFlow(
                check(folder, text),
                new RunSettings(2, Duration.ofMillis(100).toNanos(), true, Set.of()),
                notices -> Home.FOLDER,
                new PartlyOpened());
    }

    /** As with {@code --state URI}. */
    public static RunningFlow startMovable(Path folder, String text, String uri, RunSettings settings)
            throws IOException {
        StateAddress address =
                StateAddress.read(new Scalar(uri, uri, false, folder, new Place("", 1, 1, 1)), Variables.NONE);
        PartlyOpened parts = new PartlyOpened();
        Path copy = parts.add(LocalCopy.open(folder.resolve(".fogline"), "flow.yaml"))
                .folder();
        Flow flow = new FlowFile(folder.resolve("flow.yaml"), text).check(CATALOG, Map.of(), Optional.of(copy));
        return new RunningFlow(
                flow,
                settings,
                notices -> parts.add(
                        new Mirror(copy, address.store().log(address.endpoint(), flow.name(), notices), notices)),
                parts);
    }

    public static Flow check(Path folder, String text) {
        return new FlowFile(folder.resolve("flow.yaml"), text).check(CATALOG, Map.of(), Optional.empty());
    }

    /** The lines of a file; none if it is not there yet. */
    public static List<String> lines(Path file) throws IOException {
        return Files.exists(file) ? Files.readAllLines(file) : List.of();
    }

    public List<String> notices() {
        return notices;
    }

    public List<String> rejects() throws IOException {
        return lines(flow.state().rejects());
    }

    public Counts counts() {
        return durable.run().counts();
    }

    /** Waits for a condition, and fails at once if the flow does. */
    public void until(Callable<Boolean> condition) {
        await().atMost(PATIENCE).pollInterval(Duration.ofMillis(25)).until(() -> {
            if (ending.isDone()) {
                ending.get();
            }
            return condition.call();
        });
    }

    /** Waits for a finite flow to end. */
    public Counts finish() throws Exception {
        ending.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        return counts();
    }

    /** Stops it cleanly, as Ctrl-C does. */
    @Override
    public void close() {
        if (!ending.isDone()) {
            durable.run().requestStop();
            until(ending::isDone);
        }
    }
}
