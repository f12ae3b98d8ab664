package fogline.engine.journal;

import fogline.api.step.Holder;
import fogline.api.step.Plan;
import fogline.api.step.StateWriter;
import fogline.engine.endpoint.Secrets;
import fogline.engine.flow.Flow;
import fogline.engine.flow.Node;
import fogline.engine.flow.Processes;
import fogline.engine.state.Snapshot;
import fogline.engine.state.SnapshotWriter;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/**
 * Keeps the journal of a running flow. A host tells each step's {@link Witness} of its records, runs {@link #watched}
 * tasks, and at each checkpoint has the steps save through {@link #watching} and then calls {@link #cut}.
 */
public final class Journal implements Closeable {
    private final RunningLock running;
    private final RunNumbers numbers;
    private final FrameWriter frames;
    private final Secrets secrets;
    private final Set<String> starters;
    private final Holdings holdings = new Holdings();
    private final AtomicLong attempts = new AtomicLong();
    private final boolean aside;
    private final long line;
    private long volume;
    private volatile long cut;

    /** Goes on from the snapshot that the flow starts from. The caller has the state folder to itself. */
    public Journal(Flow flow, Snapshot snapshot) throws IOException {
        Path folder = Files.createDirectories(flow.state().journal());
        Optional<Bookmark> stored = Bookmark.in(snapshot);
        List<Long> present = Volume.numbersIn(folder);
        // The newest file may have been only just begun.
        long lastButOne = present.isEmpty() ? 0 : present.get(present.size() - 1) - 1;
        List<Volume> volumes = Volume.readFrom(
                Math.min(lastButOne, stored.map(Bookmark::volume).orElse(lastButOne)), folder);
        Timeline timeline = new Timeline(volumes);
        // If the flow has run elsewhere meanwhile, nothing is known here of the runs that it had in hand.
        Optional<Bookmark> resumed = stored.filter(mark -> timeline.reaches(mark.line(), mark.cut()));

        secrets = Secrets.in(List.of(flow.written()));
        starters = Processes.starters(flow);
        aside = flow.state().isSideRun();
        line = resumed.map(Bookmark::line)
                .orElseGet(() -> ThreadLocalRandom.current().nextLong(1, Long.MAX_VALUE));
        cut = resumed.map(Bookmark::cut).orElse(0L);
        volume = resumed.map(Bookmark::volume).orElse(0L);
        numbers = new RunNumbers(
                Math.max(timeline.nextRun(), stored.map(Bookmark::nextRun).orElse(1L)));
        frames = new FrameWriter(
                new JournalFiles(
                        folder,
                        Processes.journalBytes(flow),
                        volumes.isEmpty() ? null : volumes.get(volumes.size() - 1)),
                () -> new Fact.Heading(line, aside, cut, numbers.next()));
        if (resumed.isPresent()) {
            timeline.resume(line, cut, Integer.MAX_VALUE);
            numbers.await(timeline, line);
            frames.add(new Fact.Resumed(cut, List.copyOf(snapshot.steps().keySet())), FrameWriter.Haste.NOW);
        }
        running = RunningLock.announce(folder);
    }

    public Witness witness(Node node) {
        return new StepWitness(
                node, frames, secrets, new Starter(node, starters.contains(node.name()), numbers, frames));
    }

    /** The same plan, whose attempts are noted. */
    public Plan.Pooled watched(String step, Plan.Pooled plan) {
        return attemptsOf(step).watch(plan, secrets);
    }

    public AttemptLog attemptsOf(String step) {
        return new StepAttempts(step, attempts, frames);
    }

    /** Names a pooled step or a sink, with how many of the records that last arrived there it still has. */
    public void addQueue(String step, LongSupplier length) {
        holdings.addQueue(step, length);
    }

    /** The writer for a step to save its state to. A flow that stores no state still has to show it here. */
    public StateWriter watching(String step, StateWriter writer) {
        return holdings.watching(step, writer);
    }

    /** The part of it that grows with the steps' state. */
    public Holder holder() {
        return holdings;
    }

    /** Whether a checkpoint would settle runs even though no record has moved, as when an outbox has delivered. */
    public boolean wantsCut() {
        return holdings.haveQueuesMoved();
    }

    /** Takes part in a checkpoint, once every step has saved and while no record moves. */
    public void cut(SnapshotWriter writer) throws IOException {
        addCut();
        volume = numbers.awaitsAny() ? volume : frames.volume();
        if (!aside) {
            new Bookmark(line, cut, numbers.next(), volume).write(writer);
        }
    }

    /** Comes before the checkpoint is stored for good. */
    public void sync() throws IOException {
        frames.sync();
    }

    /** Comes after that, and settles the outcomes. */
    public void committed() {
        frames.add(new Fact.Committed(), FrameWriter.Haste.NOW);
    }

    /** Settles all runs of a flow that has ended, and has completed its outputs. */
    public void finish() throws IOException {
        addCut();
        committed();
        sync();
    }

    @Override
    public void close() throws IOException {
        try (running) {
            frames.close();
        }
    }

    private void addCut() {
        Fact.Cut next = holdings.cut(cut + 1);
        frames.add(next, FrameWriter.Haste.NOW);
        cut = next.number();
    }
}
