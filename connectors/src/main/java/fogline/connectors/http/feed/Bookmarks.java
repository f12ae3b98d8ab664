package fogline.connectors.http.feed;

import fogline.api.io.ReadContext;
import fogline.api.io.Reporter;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * How far a server's input is in the spool. It is stored after the input, so a crash may repeat but never loses. Under
 * load only a few a second are written.
 */
final class Bookmarks {
    private static final long INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private record Bookmark(String subject, String text) {}

    private final StoredText note;
    private final Reporter reporter;
    private final AtomicLong issued = new AtomicLong();
    private @Nullable Bookmark unwritten;
    private long written = System.nanoTime();

    Bookmarks(ReadContext context) {
        note = new StoredText(context.folder().resolve("bookmark"));
        reporter = context.reporter();
    }

    synchronized Optional<String> recall(String subject) throws IOException {
        flush();
        return note.read(subject);
    }

    /** What to run once the input up to here is durable. */
    Runnable at(String subject, String text) {
        long ticket = issued.incrementAndGet();
        return () -> reached(new Bookmark(subject, text), ticket == issued.get());
    }

    void forget() throws IOException {
        Files.deleteIfExists(note.file());
    }

    synchronized void flush() throws IOException {
        if (unwritten != null) {
            note.write(unwritten.subject(), unwritten.text());
            unwritten = null;
            written = System.nanoTime();
        }
    }

    private synchronized void reached(Bookmark bookmark, boolean newest) {
        unwritten = bookmark;
        try {
            if (newest || System.nanoTime() - written > INTERVAL_NANOS) {
                flush();
            }
        } catch (IOException e) {
            if (!Thread.currentThread().isInterrupted()) {
                reporter.fail(e);
            }
        }
    }
}
