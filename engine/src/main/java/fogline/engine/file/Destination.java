package fogline.engine.file;

import fogline.api.data.Batch;
import fogline.api.data.Values;
import fogline.api.io.Custody;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The output for one path: a file, or a row of them if the sink rolls. */
final class Destination implements Closeable {
    private final FileOutput plan;
    private final String path;
    private final OverwriteGuard guard;
    private final Unsynced unsynced;
    private final Custody custody;
    private long part;
    private long begun;
    private OutputFile file;

    /** Null if it has been written to since. */
    private @Nullable Extent marked;

    /** Goes on from an extent, at which its files end. */
    Destination(FileOutput plan, Extent from, OverwriteGuard guard, Unsynced unsynced, Custody custody)
            throws IOException {
        this.plan = plan;
        this.guard = guard;
        this.unsynced = unsynced;
        this.custody = custody;
        path = from.path();
        part = from.part();
        begun = from.begun();
        marked = from;
        file = claim(from.content().length() > 0, from.unpacked());
    }

    /** Gets ready to add to what someone else has written. */
    void prepareAppending() throws IOException {
        marked = null;
        file.prepareAppending();
    }

    /** Takes the rows along with their bytes, since a part may have room for only some of them. */
    void write(Batch rows, ByteBuffer encoded) throws IOException {
        marked = null;
        boolean fits = file.sizeWith(encoded) <= plan.roll().bytes();
        if (!fits && rows.size() > 1) {
            write(rows, 0, rows.size() / 2);
            write(rows, rows.size() / 2, rows.size());
            return;
        }
        if (plan.roll().isOn() && file.unpacked() > 0 && (!fits || plan.roll().isOver(begun))) {
            finish();
            part++;
            begun = Values.now();
            guard.check(plan.file(path, part));
            file = claim(false, 0);
        }
        file.write(encoded);
    }

    /** Leaves the file so that it can be cut back to where it ends now. */
    Extent mark() throws IOException {
        if (marked == null) {
            marked = new Extent(path, part, begun, file.unpacked(), true, file.settle());
            unsynced.add(file.path());
        }
        return marked;
    }

    boolean isDevice() {
        return file.isDevice();
    }

    void finish() throws IOException {
        file.finish();
        if (!isDevice()) {
            unsynced.add(file.path());
        }
    }

    /** Ends a file that has been begun, unless writing to it has failed. */
    void leave() throws IOException {
        if (file.isSound()) {
            file.finish();
        }
        file.close();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private void write(Batch rows, int from, int to) throws IOException {
        Batch some = rows.slice(from, to);
        write(some, plan.encoding().encode(some));
    }

    private OutputFile claim(boolean started, long unpacked) throws IOException {
        OutputFile next = new OutputFile(plan.file(path, part), plan.encoding(), started, unpacked, custody);
        if (!next.isDevice()) {
            guard.claim(next.path());
            unsynced.makeRoomFor(next.path());
        }
        return next;
    }
}
