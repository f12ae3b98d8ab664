package fogline.engine.journal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The runs in a flow's journal, as it was when it was read. Any process may read it, also while the flow runs. */
public final class History {
    /** The journal is read once for each so many runs, which keeps memory small. */
    private static final int RUNS_PER_READING = 50_000;

    private final Timeline timeline;
    private final boolean running;
    private final long latestLine;
    private final long resumableLine;

    private History(Timeline timeline, boolean running) {
        this.timeline = timeline;
        this.running = running;
        this.latestLine = timeline.latestLine(heading -> true);
        this.resumableLine = timeline.latestLine(heading -> !heading.aside());
    }

    /** A folder that is not there holds no runs. */
    public static History of(Path folder) throws IOException {
        boolean wasRunning = RunningLock.isIn(folder);
        Timeline timeline = new Timeline(Volume.readFrom(0, folder));
        return new History(timeline, wasRunning || RunningLock.isIn(folder));
    }

    /** Whether older runs have made way. */
    public boolean isCut() {
        return timeline.firstRun() > 1 && timeline.nextRun() > 1;
    }

    /** Oldest first. They are read as they are asked for. */
    public Stream<RunReport> all() {
        return from(timeline.firstRun());
    }

    /** The latest so many, oldest first. */
    public Stream<RunReport> latest(long count) {
        return from(Math.max(timeline.firstRun(), timeline.nextRun() - count));
    }

    /** The run with this number, or else the latest with this name. */
    public Optional<RunReport> find(String nameOrNumber) {
        Optional<RunReport> numbered =
                nameOrNumber.matches("[1-9]\\d{0,17}") ? find(Long.parseLong(nameOrNumber)) : Optional.empty();
        return numbered.or(() -> named(nameOrNumber));
    }

    /** The latest run with this name. */
    public Optional<RunReport> named(String name) {
        long[] latest = {0};
        timeline.replay((micros, fact, heading, standing) -> {
            if (fact instanceof Fact.Started started) {
                started.starts().stream()
                        .filter(start -> start.name().equals(name))
                        .forEach(start -> latest[0] = Math.max(latest[0], start.run()));
            }
        });
        return name.isEmpty() || latest[0] == 0 ? Optional.empty() : find(latest[0]);
    }

    private Optional<RunReport> find(long number) {
        return read(number, 1).findFirst();
    }

    private Stream<RunReport> from(long first) {
        long end = timeline.nextRun();
        return LongStream.iterate(first, from -> from < end, from -> from + RUNS_PER_READING)
                .boxed()
                .flatMap(from -> read(from, (int) Math.min(RUNS_PER_READING, end - from)));
    }

    private Stream<RunReport> read(long first, int count) {
        Tracer tracer = new Tracer(first, count);
        timeline.replay(tracer);
        if (!running) {
            tracer.interruptAttempts();
        }
        return tracer.traces().stream().map(trace -> trace.report(unfinished(trace)));
    }

    private RunReport.Outcome unfinished(RunTrace trace) {
        if (running && trace.underWay && (trace.line == latestLine || trace.isOnlyInOutboxes())) {
            return RunReport.Outcome.RUNNING;
        }
        return trace.line == resumableLine || trace.isOnlyInOutboxes()
                ? RunReport.Outcome.INTERRUPTED
                : RunReport.Outcome.ABANDONED;
    }
}
