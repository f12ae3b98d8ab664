package fogline.engine.file;

import static java.util.Objects.requireNonNull;

import fogline.api.data.Batch;
import fogline.api.io.Sink;
import fogline.api.io.WriteContext;
import fogline.api.step.Output;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.snakeyaml.engine.v2.exceptions.Mark;

/** Writes each record to the file that its path names. A file is first touched when there is something for it. */
final class FileSink implements Sink {
    private static final int MAX_OPEN_FILES = 256;

    private final FileOutput plan;
    private final WriteContext context;
    private final OverwriteGuard guard;
    private final StartLog startLog;
    private final Reservations reservations = new Reservations();
    private final Unsynced unsynced = new Unsynced();
    private final Map<String, Destination> destinations = new LinkedHashMap<>();

    /** The least recently written first. */
    private final Set<Destination> open = new LinkedHashSet<>();

    private boolean closed;

    private record Part(Batch rows, ByteBuffer encoded) {}

    FileSink(FileOutput plan, WriteContext context) throws IOException {
        this.plan = plan;
        this.context = context;
        guard = new OverwriteGuard(context, plan.rule());
        Recovery recovery = new Recovery(plan, context);
        startLog = recovery.startLog();
        for (Extent extent : recovery.carryOut(guard)) {
            for (long part : plan.parts(extent.path())) {
                guard.claim(plan.file(extent.path(), part));
            }
            add(extent);
        }
        for (String path : destinations.keySet()) {
            reservations.add(plan.file(path, 1));
        }
    }

    @Override
    public Delivery prepare(Batch batch, Output rejects) {
        Map<String, Part> parts = new LinkedHashMap<>();
        plan.split(
                batch,
                rejects,
                (path, rows) -> parts.put(path, new Part(rows, plan.encoding().encode(rows))));
        return () -> write(parts);
    }

    @Override
    public synchronized Mark mark() throws IOException {
        // Closing has added each file's ending, after which a resumed run would write on.
        requireOpen();
        List<Extent> extents = new ArrayList<>();
        for (Destination destination : destinations.values()) {
            if (!destination.isDevice()) {
                extents.add(destination.mark());
            }
        }
        Unsynced changed = unsynced.take();
        return new Mark() {
            @Override
            public byte[] state() {
                return WritePosition.of(plan, context, extents).bytes();
            }

            @Override
            public void sync() throws IOException {
                changed.sync();
            }
        };
    }

    @Override
    public synchronized void finish() throws IOException {
        requireOpen();
        context.reporter().custody().confirm();
        begin(plan.path().literal().stream().toList());
        for (Destination destination : destinations.values()) {
            destination.finish();
        }
        unsynced.sync();
        guard.removeStale(plan::couldWrite);
    }

    /** Leaves each file valid in its format. Resuming takes the ending off again. */
    @Override
    public void close() throws IOException {
        if (plan.isDevice(plan.written())) {
            // A delivery may be waiting for ever for the reader of a pipe.
            for (Destination destination : destinations.values()) {
                destination.close();
            }
        } else {
            leave();
        }
    }

    private synchronized void write(Map<String, Part> parts) throws IOException {
        requireOpen();
        // The process that has taken over may be writing to the same files.
        context.reporter().custody().confirm();
        begin(parts.keySet());
        for (Map.Entry<String, Part> part : parts.entrySet()) {
            opened(part.getKey()).write(part.getValue().rows(), part.getValue().encoded());
        }
    }

    private void requireOpen() throws ClosedChannelException {
        if (closed) {
            throw new ClosedChannelException();
        }
    }

    /** Waits for a delivery that is under way, as one may be when a run fails. */
    private synchronized void leave() throws IOException {
        closed = true;
        try (reservations) {
            context.reporter().custody().confirm();
            IOException failure = null;
            for (Destination destination : destinations.values()) {
                try {
                    destination.leave();
                } catch (IOException e) {
                    failure = e;
                }
            }
            guard.noteFinished();
            if (failure != null) {
                throw failure;
            }
        }
    }

    /** Takes over the files of those paths that are new, all with one write to the log of starts. */
    private void begin(Collection<String> paths) throws IOException {
        List<Extent> starts = new ArrayList<>();
        for (String path : paths) {
            if (destinations.containsKey(path)) {
                continue;
            }
            if (plan.isDevice(path)) {
                add(Extent.start(path, 1, true, Fingerprint.EMPTY));
            } else {
                reservations.add(plan.file(path, 1));
                starts.add(plan.start(path, guard));
            }
        }
        if (!starts.isEmpty()) {
            startLog.add(starts);
            context.reporter().custody().secure();
        }
        for (Extent start : starts) {
            start.cutBack(plan, unsynced);
            add(start);
            if (start.content().length() > 0) {
                opened(start.path()).prepareAppending();
            }
        }
    }

    private void add(Extent from) throws IOException {
        destinations.put(
                from.path(),
                new Destination(plan, from, guard, unsynced, context.reporter().custody()));
    }

    private Destination opened(String path) throws IOException {
        Destination destination = requireNonNull(destinations.get(path));
        open.remove(destination);
        open.add(destination);
        if (open.size() > MAX_OPEN_FILES) {
            Destination oldest = open.iterator().next();
            open.remove(oldest);
            oldest.close();
        }
        return destination;
    }
}
