package fogline.engine.buffer;

import fogline.api.io.Decoding;
import fogline.api.io.Message;
import fogline.api.io.Piece;
import fogline.api.io.Pulse;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.api.option.Option;
import fogline.api.option.Quantities;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes input that cannot be replayed into a source that can. A connector adds messages from its own threads, and
 * acknowledges each once it is on disk.
 */
public final class Spool implements Source {
    public static final Option<Long> CAPACITY = Option.withDefault(
            "spool",
            Quantities.SIZE,
            "1GiB",
            "How much input may wait on disk for the flow. When that is full, the sender has to wait.");

    private static final int PIECE_BYTES = 128 << 10;
    private static final long PULSE_NANOS = TimeUnit.MILLISECONDS.toNanos(Pulse.INTERVAL_MILLIS);

    /** Work that needs the messages that the spool is about to delete. */
    interface BeforeTrimming {
        void run() throws IOException;
    }

    private final ReadContext context;
    private final Decoding decoding;
    private final Closeable feeder;
    private final Log log;
    private final Cursor cursor;
    private final Bookmark bookmark;
    private final SpoolWriter writer;
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile BeforeTrimming beforeTrimming = () -> {};
    private volatile boolean connected;
    private volatile long read;
    private long pulseDue = System.nanoTime();
    private long checkpointAskedAt = -1;

    private Spool(ReadContext context, Decoding decoding, long capacity, Closeable feeder, Log log, Bookmark bookmark)
            throws IOException {
        this.context = context;
        this.decoding = decoding;
        this.feeder = feeder;
        this.log = log;
        this.cursor = new Cursor(log);
        this.bookmark = bookmark;
        this.read = bookmark.resume(context.position());
        this.writer = new SpoolWriter(log, capacity, context.reporter());
    }

    /**
     * Opens the spool in the source's folder. With no position, it starts after what earlier checkpoints covered.
     *
     * @param feeder what adds the messages. It is closed with the spool, after the last acknowledgements
     */
    public static Spool open(ReadContext context, Decoding decoding, long capacity, Closeable feeder)
            throws IOException {
        Path folder = context.folder().resolve("spool");
        try (PartlyOpened opening = new PartlyOpened()) {
            Log log = opening.add(Log.open(folder, capacity));
            Spool spool = new Spool(context, decoding, capacity, feeder, log, opening.add(new Bookmark(folder, log)));
            context.reporter().gauge("spool_bytes", () -> log.bytesFrom(spool.read));
            // A torn tail that was cut off must be seen so before the log grows again.
            context.reporter().custody().secure();
            spool.writer.start();
            return opening.done(spool);
        }
    }

    /**
     * Adds a message, and waits while the spool is full. The spool gives the message its number.
     *
     * @param whenDurable is run by the spool's thread, in the order of the messages. It should not block
     * @throws IOException if the spool is closed or has ended, or the thread is interrupted
     */
    public void append(Message message, Runnable whenDurable) throws IOException {
        writer.add(message, whenDurable, true);
    }

    /** As {@link #append}, but gives false if the spool is full. */
    public boolean tryAppend(Message message, Runnable whenDurable) throws IOException {
        return writer.add(message, whenDurable, false);
    }

    /** Says whether messages can arrive now, so that silence is not an outage. At first they cannot. */
    public void connected(boolean now) {
        connected = now;
    }

    /** Whether it has messages that the flow has not read, such as those of an earlier run, or is full. */
    public boolean hasUnread() {
        return writer.hasFrom(read);
    }

    /** Whether nothing is left of an earlier run, not even of one that crashed before its first checkpoint. Ask at the start. */
    public boolean startsAfresh() {
        return context.position() == null && !hasUnread();
    }

    /** The newest message, unless the flow has read it. Ask at the start. */
    public Optional<Message> lastUnread() throws IOException {
        List<Message> last = new ArrayList<>();
        reread(Math.max(read, stored() - 1), last::add);
        return last.stream().findFirst();
    }

    /** The number after the last message that is on disk. */
    long stored() {
        return writer.durable();
    }

    long firstUnread() {
        return read;
    }

    long oldest() {
        return log.start();
    }

    /** Gives the stored messages from this number on. Nothing may be trimmed meanwhile. */
    void reread(long from, Consumer<Message> each) throws IOException {
        try (Cursor own = new Cursor(log)) {
            for (long number = from, end = stored(); number < end; ) {
                Entry entry = own.entryOf(number);
                MessageGroup.read(entry).stream().skip(number - entry.first()).forEach(each);
                number = entry.end();
            }
        }
    }

    void beforeTrimming(BeforeTrimming work) {
        beforeTrimming = work;
    }

    /** Ends the input after the messages that were added. */
    public void end() {
        writer.end();
    }

    @Override
    public @Nullable Piece next() throws IOException {
        long limit;
        synchronized (writer) {
            Waiting.until(
                    writer,
                    pulseDue - System.nanoTime(),
                    () -> closed.get() || writer.durable() > read || writer.endsAt(read) || wantsCheckpoint());
            if (closed.get()) {
                throw new IOException("the spool is closed");
            }
            if (writer.endsAt(read)) {
                return null;
            }
            if (pulseDue - System.nanoTime() <= 0) {
                pulseDue = System.nanoTime() + PULSE_NANOS;
                return Pulse.of(status());
            }
            limit = writer.durable();
        }
        if (limit == read) {
            // Only a flow that has read something takes a checkpoint, so this is a piece with no messages.
            checkpointAskedAt = read;
        }
        return piece(limit);
    }

    @Override
    public void committed(byte[] position) throws IOException {
        beforeTrimming.run();
        bookmark.committed(position, writer::endsAt);
        writer.trimmed();
    }

    @Override
    public void close() throws IOException {
        if (!closed.getAndSet(true)) {
            try (log;
                    bookmark;
                    cursor;
                    feeder) {
                writer.close();
            }
        }
    }

    private boolean wantsCheckpoint() {
        return checkpointAskedAt != read && bookmark.wantsCheckpoint(read, writer.isFull());
    }

    private Pulse.Status status() {
        if (hasUnread()) {
            return Pulse.Status.BEHIND;
        }
        return connected ? Pulse.Status.CAUGHT_UP : Pulse.Status.DISCONNECTED;
    }

    private Piece piece(long limit) throws IOException {
        List<Message> messages = new ArrayList<>();
        long number = read;
        for (long bytes = 0; number < limit && bytes < PIECE_BYTES; ) {
            Entry entry = cursor.entryOf(number);
            messages.addAll(MessageGroup.read(entry));
            bytes += entry.bytes().length;
            number = entry.end();
        }
        long end = number;
        read = end;
        return decoding.messages(messages, context).at("", () -> bookmark.position(end));
    }
}
