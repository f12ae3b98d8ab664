package fogline.engine.buffer;

import fogline.api.data.Batch;
import fogline.api.io.CannotResume;
import fogline.api.io.Reporter;
import fogline.api.io.Sink;
import fogline.engine.state.BatchCodec;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Batches that wait on disk for a slow step. What has been taken is deleted once no checkpoint needs it. One thread adds
 * and takes at a time.
 */
public final class BatchQueue implements Closeable {
    private final Log log;
    private final Cursor cursor;
    private final Fullness fullness;
    private final Reporter reporter;
    private volatile long first;

    /** Where it started at the last checkpoint. The one before the newest is kept too, and may need its records. */
    private long firstWhenStored;

    private BatchQueue(Log log, long capacity, long first, Reporter reporter) {
        this.log = log;
        this.cursor = new Cursor(log);
        this.first = first;
        this.reporter = reporter;
        this.fullness = new Fullness(
                capacity, reporter, "its backlog is full, so the sources wait for it. \"backlog\" sets the size");
    }

    /** Opens or creates it, with the records from {@code first} up to {@code end}. Any later ones are taken back. */
    public static BatchQueue open(Path folder, long capacity, long first, long end, Reporter reporter)
            throws IOException {
        try (PartlyOpened opening = new PartlyOpened()) {
            Log log = opening.add(Log.open(folder, capacity));
            if (log.start() > first || log.end() < end) {
                throw new CannotResume(folder + " lacks records that waited there at the last checkpoint. Restore the"
                        + " state folder from a backup, or pass --forget and this step's name to give them up");
            }
            log.cut(end);
            BatchQueue queue = new BatchQueue(log, capacity, first, reporter);
            queue.measure();
            return opening.done(queue);
        }
    }

    /** The number of the oldest record that has not been taken. */
    public long first() {
        return first;
    }

    /** The number of the next record to be added. */
    public long end() {
        return log.end();
    }

    public long bytes() {
        return log.bytes();
    }

    /** It takes more even so. */
    public boolean isFull() {
        return fullness.isFull();
    }

    public void add(Batch batch) throws IOException {
        log.append(batch.size(), BatchCodec.toBytes(batch));
        measure();
    }

    /** The oldest batch, which must be there. */
    public Batch take() throws IOException {
        Entry entry = cursor.entryOf(first);
        first = entry.end();
        measure();
        return BatchCodec.fromBytes(entry.bytes());
    }

    /** Its part in a checkpoint that holds {@link #first} and {@link #end} as they are now. */
    public Sink.Mark mark() {
        long firstNow = first;
        return new Sink.Mark() {
            @Override
            public byte[] state() {
                return new byte[0];
            }

            @Override
            public void sync() throws IOException {
                log.sync();
            }

            @Override
            public void committed() throws IOException {
                log.trim(firstWhenStored);
                firstWhenStored = firstNow;
                measure();
            }
        };
    }

    @Override
    public void close() throws IOException {
        try (log) {
            cursor.close();
        }
    }

    /** With nothing left to take it is never full, since an idle flow has no checkpoints to make room. */
    private void measure() {
        if (fullness.update(log, this::first)) {
            reporter.changed();
        }
    }
}
