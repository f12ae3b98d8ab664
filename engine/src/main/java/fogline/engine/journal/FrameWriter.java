package fogline.engine.journal;

import fogline.api.data.Values;
import fogline.engine.state.Checksum;
import fogline.engine.value.ByteSink;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gathers facts into frames, and puts those on the {@link JournalFiles}. Any thread may call it. A fault of the disk must not
 * pass for the fault of a record, so it is kept until the next {@link #sync}.
 */
final class FrameWriter implements Closeable {
    private static final long MOST_FRAME_BYTES = 32 << 10;
    private static final long SOON_MICROS = 1000;

    /** When a fact is handed to the system, after which it outlasts {@code kill -9} and readers see it. */
    enum Haste {
        NOW,
        /** At once, unless a frame has only just gone, which makes it likely that another will follow. */
        SOON,
        LATER
    }

    private final JournalFiles files;
    private final Supplier<Fact.Heading> heading;
    private final long frameBytes;
    private final ByteSink frame = new ByteSink(1 << 10);
    private @Nullable FactWriter writer;
    private @Nullable IOException failure;
    private long flushedAt;
    private boolean closed;

    FrameWriter(JournalFiles files, Supplier<Fact.Heading> heading) {
        this.files = files;
        this.heading = heading;
        this.frameBytes = Math.min(MOST_FRAME_BYTES, files.volumeBytes());
        frame.resize(JournalFormat.FRAME_HEADER);
    }

    void add(Fact fact, Haste haste) {
        add(fact, 0, haste);
    }

    void add(Fact fact, long microsAgo, Haste haste) {
        add(Values.now() / 1000 - microsAgo, fact, haste);
    }

    /** The number of the file that the latest fact is in. */
    synchronized long volume() {
        return files.number();
    }

    /** Makes all that was added with {@link Haste#NOW} outlast a power cut. */
    void sync() throws IOException {
        synchronized (this) {
            if (failure != null) {
                throw new IOException("the journal cannot be written: " + failure.getMessage(), failure);
            }
        }
        files.sync();
    }

    @Override
    public synchronized void close() throws IOException {
        try (files) {
            if (!closed && failure == null) {
                flush();
            }
        } finally {
            closed = true;
        }
    }

    private synchronized void add(long micros, Fact fact, Haste haste) {
        if (closed || failure != null) {
            return;
        }
        try {
            if (files.wantsNewVolume()) {
                files.startVolume();
                writer = null;
            }
            if (writer == null) {
                writer = new FactWriter(frame);
                writer.write(micros, heading.get());
            }
            writer.write(micros, fact);
            if (haste == Haste.NOW
                    || frame.size() >= frameBytes
                    || (haste == Haste.SOON && Math.abs(micros - flushedAt) >= SOON_MICROS)) {
                flush();
                flushedAt = micros;
            }
        } catch (IOException e) {
            failure = e;
        }
    }

    private void flush() throws IOException {
        int length = frame.size() - JournalFormat.FRAME_HEADER;
        if (length > 0) {
            ByteBuffer.wrap(frame.bytes())
                    .putInt(length)
                    .putInt(Checksum.of(frame.bytes(), JournalFormat.FRAME_HEADER, frame.size()));
            files.append(frame.bytes(), frame.size());
            frame.resize(JournalFormat.FRAME_HEADER);
        }
    }
}
