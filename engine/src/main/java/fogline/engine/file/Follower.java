package fogline.engine.file;

import fogline.api.io.CannotResume;
import fogline.api.io.Decoding;
import fogline.api.io.Piece;
import fogline.api.io.Pulse;
import fogline.api.io.Pulse.Status;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads what is added to the files of a glob. It looks at them in rounds, and each name is a partition. */
final class Follower implements Source {
    private static final long PAUSE_MILLIS = 100;

    /** The pause is at least this many times as long as a look took, however many files there are. */
    private static final int PAUSE_PER_LOOK = 20;

    private static final int MOST_WITH_BUFFERS = 16;
    private static final Duration SUSPICIOUS = Duration.ofSeconds(2);

    private final Glob glob;
    private final Decoding decoding;
    private final ReadContext context;
    private final Tails tails = new Tails();
    private final Tracker tracker;

    /** The least recently read first. */
    private final Set<Tail> withBuffers = new LinkedHashSet<>();

    /** Files that have not given a record yet, although they are not empty. */
    private final Set<Tail> silent = new HashSet<>();

    private Set<String> partitions = Set.of();
    private Set<String> notices = Set.of();
    private long lookTicks = System.nanoTime();
    private long pulseTicks = System.nanoTime();
    private boolean pulseOwed;
    private boolean closed;

    Follower(Glob glob, Decoding decoding, ReadContext context) throws IOException {
        this.glob = glob;
        this.decoding = decoding;
        this.context = context;
        tracker = new Tracker(tails, glob, before -> before.length == 0 ? before : decoding.successor(before), context);
        try {
            byte[] stored = context.position();
            tracker.restore(stored == null ? List.of() : fitting(Bookmark.read(stored)));
            look();
        } catch (IOException e) {
            tails.close();
            throw e;
        }
    }

    @Override
    public synchronized @Nullable Piece next() throws IOException {
        while (!closed) {
            if (pulseOwed || System.nanoTime() - pulseTicks >= 0) {
                return pulse();
            } else if (tails.takeChange()) {
                // Even a file without records must be known to the next run, which may find it rotated.
                return placed(Piece.EMPTY, "");
            }
            for (Tail tail : tails.all()) {
                Piece piece = tail.isBehind() ? read(tail) : null;
                if (piece != null) {
                    return placed(piece, tail.bookmark().name());
                }
            }
            pause();
        }
        return null;
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        notifyAll();
        tails.close();
    }

    private List<Bookmark> fitting(List<Bookmark> stored) throws CannotResume {
        if (!stored.isEmpty() && stored.stream().noneMatch(bookmark -> glob.matches(path(bookmark)))) {
            throw new CannotResume("the last run followed " + stored.get(0).name() + ", which this one does not");
        }
        return stored.stream().filter(bookmark -> glob.matches(path(bookmark))).toList();
    }

    private @Nullable Piece read(Tail tail) throws IOException {
        withBuffers.remove(tail);
        withBuffers.add(tail);
        if (withBuffers.size() > MOST_WITH_BUFFERS) {
            Tail oldest = withBuffers.iterator().next();
            withBuffers.remove(oldest);
            oldest.rest();
        }
        try {
            Piece piece = tail.next(this::open);
            if (piece == null && tail.bookmark().within().length == 0) {
                silent.add(tail);
            } else {
                silent.remove(tail);
            }

            return piece;
        } catch (IOException e) {
            throw FileErrors.reading(path(tail.bookmark()).toString(), e);
        }
    }

    private Source open(InputStream bytes, Bookmark from) throws IOException {
        return decoding.open(
                bytes, path(from).toString(), context.at(from.within().length == 0 ? null : from.within()));
    }

    private Piece placed(Piece piece, String partition) {
        List<Bookmark> bookmarks = tails.bookmarks();
        return piece.at(partition, () -> Bookmark.bytes(bookmarks));
    }

    private Pulse pulse() {
        Map<String, Status> statuses = new HashMap<>();
        partitions.forEach(name -> statuses.put(name, Status.ENDED));
        tails.all().forEach(tail -> statuses.put(tail.bookmark().name(), Status.CAUGHT_UP));
        tails.all().stream()
                .filter(Tail::isBehind)
                .forEach(tail -> statuses.put(tail.bookmark().name(), Status.BEHIND));
        partitions = names();
        pulseOwed = false;
        pulseTicks = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(Pulse.INTERVAL_MILLIS);
        return Pulse.of(statuses);
    }

    private Set<String> names() {
        return tails.all().stream().map(tail -> tail.bookmark().name()).collect(Collectors.toSet());
    }

    private void pause() throws IOException {
        long now = System.nanoTime();
        if (lookTicks - now <= 0) {
            look();
            return;
        }
        try {
            TimeUnit.NANOSECONDS.timedWait(this, Math.min(lookTicks - now, pulseTicks - now));
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }

    private void look() throws IOException {
        long started = System.nanoTime();
        Set<String> standing = new HashSet<>();
        List<Sighting> matches = new ArrayList<>();
        for (Path file : glob.present()) {
            if (Gzip.isPacked(file.toString())) {
                standing.add("packed files are not followed, so those that match are left out");
            } else if (!Files.isReadable(file) && Files.exists(file)) {
                standing.add("waiting for permission to read " + file);
            } else {
                Sighting.of(file).ifPresent(matches::add);
            }
        }
        tracker.update(matches);
        if (tails.all().isEmpty() && standing.isEmpty()) {
            standing.add("waiting for " + glob.folder().resolve(glob.pattern()) + ", which is not there yet");
        }
        standing.stream().filter(notice -> !notices.contains(notice)).forEach(context.reporter()::notice);
        notices = standing;
        explainSilence();
        pulseOwed |= !partitions.equals(names());
        long ended = System.nanoTime();
        long pause = Math.min(PAUSE_PER_LOOK * (ended - started), SUSPICIOUS.toNanos());
        lookTicks = ended + Math.max(TimeUnit.MILLISECONDS.toNanos(PAUSE_MILLIS), pause);
    }

    /** A header may be still to come, so its lack is no failure. But the user should hear why nothing is read. */
    private void explainSilence() {
        silent.removeIf(tail -> !tail.file().isOpen());
        for (Tail tail : List.copyOf(silent)) {
            if (tail.quiet().compareTo(SUSPICIOUS) > 0) {
                silent.remove(tail);
                try {
                    tail.tryAsWhole(this::open);
                } catch (IOException e) {
                    context.reporter().notice("nothing can be read yet from " + FileErrors.describe(e));
                }
            }
        }
    }

    private Path path(Bookmark bookmark) {
        return glob.folder().resolve(bookmark.name());
    }
}
