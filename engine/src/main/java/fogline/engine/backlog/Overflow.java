package fogline.engine.backlog;

import static java.util.Objects.requireNonNull;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.data.Field;
import fogline.api.data.LongColumn;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.data.Values;
import fogline.api.io.Reporter;
import fogline.api.io.Sink;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.engine.buffer.BatchQueue;
import fogline.engine.state.Folders;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of a backlog that waits in files. A checkpoint holds only where it starts and ends, so its size costs
 * nothing there. The files are made when first needed.
 */
public final class Overflow implements Closeable {
    static final String TABLE = "overflow";
    private static final Schema SAVED =
            new Schema(List.of(new Field("first", Type.LONG), new Field("end", Type.LONG)), null);

    private final Path folder;
    private final long capacity;
    private final Terms terms;
    private final Reporter reporter;
    private final Packer newest;
    private volatile @Nullable BatchQueue files;

    /** @param folder is emptied, unless {@link Backlog#restore} finds that it is needed */
    public Overflow(Path folder, long capacity, Terms terms, Reporter reporter) {
        this.folder = folder;
        this.capacity = capacity;
        this.terms = terms;
        this.reporter = reporter;
        this.newest = new Packer(terms.input(), this::append);
    }

    /** Follows {@link Backlog#save}. The checkpoint may be stored for good once the mark is synced. */
    public Sink.Mark mark() {
        BatchQueue queue = files;
        return queue == null ? () -> new byte[0] : queue.mark();
    }

    /** Deletes the files, which no checkpoint may need. */
    public void discard() throws IOException {
        close();
        files = null;
        Folders.delete(folder);
    }

    @Override
    public void close() throws IOException {
        BatchQueue queue = files;
        if (queue != null) {
            queue.close();
        }
    }

    long bytes() {
        BatchQueue queue = files;
        return queue == null ? 0 : queue.bytes();
    }

    boolean isFull() {
        BatchQueue queue = files;
        return queue != null && queue.isFull();
    }

    /** Any thread may ask. */
    boolean hasStored() {
        BatchQueue queue = files;
        return queue != null && queue.first() < queue.end();
    }

    long records() {
        BatchQueue queue = files;
        return newest.size() + (queue == null ? 0 : queue.end() - queue.first());
    }

    void add(Parcel parcel) {
        for (int row = 0; row < parcel.size(); row++) {
            newest.add(parcel, row, null);
        }
    }

    /** Removes the oldest records, of which it must have some. */
    List<Parcel> take() throws IOException {
        if (records() == newest.size()) {
            newest.flush();
        }
        return Unpacker.parcels(requireNonNull(files).take(), terms);
    }

    void save(StateWriter writer) {
        newest.flush();
        BatchQueue queue = files;
        if (queue != null && records() > 0) {
            BatchBuilder row = new BatchBuilder(SAVED);
            Values.add(row.column(0), queue.first());
            Values.add(row.column(1), queue.end());
            row.endRow(0);
            writer.write(TABLE, row.build());
        }
    }

    static long recordsIn(SavedState state) {
        long records = 0;
        for (Batch row : state.rows(TABLE)) {
            records += saved(row, "end") - saved(row, "first");
        }
        return records;
    }

    void restore(SavedState state) throws IOException {
        for (Batch row : state.rows(TABLE)) {
            files = BatchQueue.open(folder, capacity, saved(row, "first"), saved(row, "end"), reporter);
        }
        if (files == null) {
            discard();
        }
    }

    private static long saved(Batch row, String field) {
        return ((LongColumn) row.column(SAVED.indexOf(field))).values()[0];
    }

    private void append(Batch rows) {
        try {
            if (files == null) {
                discard();
                files = BatchQueue.open(folder, capacity, 0, 0, reporter);
            }
            requireNonNull(files).add(rows);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
