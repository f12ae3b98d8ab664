package fogline.engine.buffer;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;

/**
 * What has become of the records of an {@link Outbox}. Its numbers are those of the log, and a stream counts from
 * {@link #base}. One thread changes it at a time.
 */
final class Ledger implements Closeable {
    private final NumbersFile memo;
    private final long id;
    private long stream;
    private long base;
    private volatile long delivered;
    private long sent;
    private long used;

    Ledger(Path folder) throws IOException {
        memo = NumbersFile.open(folder.resolve("ledger"), Stored.newId(), Stored.newId(), 0, 0, 0, 0);
        id = memo.get(0);
        stream = memo.get(1);
        base = memo.get(2);
        delivered = memo.get(3);
        sent = memo.get(4);
        used = memo.get(5);
    }

    /** Tells this outbox from any other. */
    long id() {
        return id;
    }

    String stream() {
        return HexFormat.of().toHexDigits(stream);
    }

    long base() {
        return base;
    }

    /** The other side has the records before this one. */
    long delivered() {
        return delivered;
    }

    /** The log's records before this one have been handed to a courier. */
    long sent() {
        return sent;
    }

    /** The stream's ids before this one have been given out. Those from {@link #sent} on went to records since taken back. */
    long used() {
        return used;
    }

    /** Fits it to a log that has been recovered and cut. */
    void fit(Log log) throws IOException {
        delivered = Math.min(Math.max(delivered, log.start()), log.end());
        sent = Math.min(Math.max(sent, delivered), log.end());
        used = Math.max(used, sent);
        if (delivered < base) {
            newStream(delivered);
        } else {
            save();
            sync();
        }
    }

    /** Allows for records having been sent, those of the log and any after them, without a note here. */
    void doubt(Log log) throws IOException {
        sent = log.end();
        used = Long.MAX_VALUE;
        save();
    }

    void sending(long end) throws IOException {
        sent = Math.max(sent, end);
        used = Math.max(used, end);
        save();
    }

    void deliveredTo(long end) throws IOException {
        delivered = end;
        save();
    }

    /** The records from this one on will be sent under a new stream id. */
    void newStream(long first) throws IOException {
        stream = Stored.newId();
        base = first;
        delivered = first;
        sent = first;
        used = first;
        save();
        sync();
    }

    /** Makes the changes outlast a power cut. */
    void sync() throws IOException {
        memo.sync();
    }

    @Override
    public void close() throws IOException {
        memo.close();
    }

    private void save() throws IOException {
        memo.set(id, stream, base, delivered, sent, used);
    }
}
