package fogline.engine.file;

import fogline.api.data.Values;
import fogline.api.io.ReadContext;
import fogline.api.io.Reporter;
import fogline.engine.file.Bookmark.Fate;
import fogline.engine.file.Rotations.Found;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Keeps the followed files in step with what rotation does to them. */
final class Tracker {
    /** How long a writer may still add to a rotated file once the next has content, and how long a copy takes. */
    private static final Duration SWITCHING = Duration.ofSeconds(5);

    /** How long a file that has lost its name is watched otherwise. */
    private static final Duration LINGERING = Duration.ofMinutes(5);

    private static final byte[] NOTHING = {};

    private final Tails tails;
    private final Glob glob;
    private final UnaryOperator<byte[]> succession;
    private final Reporter reporter;
    private final Rotations rotations;
    private final Neighbours neighbours = new Neighbours();

    /** @param succession gives the format's position at the start of a file, from that in the file before it */
    Tracker(Tails tails, Glob glob, UnaryOperator<byte[]> succession, ReadContext context) {
        this.tails = tails;
        this.glob = glob;
        this.succession = succession;
        this.reporter = context.reporter();
        this.rotations = new Rotations(context.folder());
    }

    /** Finds the files of an earlier run. */
    void restore(List<Bookmark> bookmarks) throws IOException {
        Set<String> awaited = new HashSet<>();
        bookmarks.stream()
                .filter(bookmark -> bookmark.fate() != Fate.REMEMBER)
                .forEach(bookmark -> awaited.add(bookmark.key()));
        Map<Tail, Bookmark> doubtful = new LinkedHashMap<>();
        for (Bookmark bookmark : bookmarks) {
            if (bookmark.fate() == Fate.REMEMBER) {
                tails.remember(bookmark);
            } else {
                awaited.remove(bookmark.key());
                relocate(bookmark, awaited, tails.all().size())
                        .filter(tail -> bookmark.seen().length() == 0 || isAtItsName(tail.bookmark()))
                        .ifPresent(tail -> doubtful.put(tail, bookmark));
            }
        }
        neighbours.forget();
        // What was seen of a file may be so little, such as a header, that a later one passes for it.
        for (Map.Entry<Tail, Bookmark> tail : doubtful.entrySet()) {
            addMissed(tail.getValue(), tail.getKey());
        }
    }

    /** Takes in which files match now. */
    void update(List<Sighting> matches) throws IOException {
        Map<String, Sighting> byKey = new HashMap<>();
        matches.forEach(match -> byKey.put(match.key(), match));
        for (Tail tail : List.copyOf(tails.all())) {
            Sighting match = byKey.get(tail.bookmark().key());
            if (tail.hasEnded()) {
                tails.remove(tail);
                tails.remember(tail.bookmark());
            } else if (match == null || !tail.isUnchanged(match)) {
                review(tail, match);
            }
        }
        for (Sighting match : matches) {
            if (!tails.has(match.key())) {
                welcome(match);
            }
        }
    }

    private void review(Tail tail, @Nullable Sighting match) throws IOException {
        Bookmark bookmark = tail.bookmark();
        neighbours.forget();
        if (!tail.isIntact()) {
            relocate(bookmark, Set.of(), tails.remove(tail));
            return;
        }
        tail.extend();
        if (match != null) {
            tail.seenAs(match);
        } else if (!tail.isBehind() && tail.quiet().compareTo(tails.hasSuccessor(tail) ? SWITCHING : LINGERING) > 0) {
            tail.end();
        }
        // An empty file can be filled, copied and truncated without a trace in itself.
        if (bookmark.seen().length() == 0 && (match != null || tail.isBehind())) {
            addMissed(bookmark, tail);
        }
    }

    /** @param awaited the keys of files that other bookmarks are still to find */
    private Optional<Tail> relocate(Bookmark bookmark, Set<String> awaited, int index) throws IOException {
        Path file = path(bookmark);
        boolean truncated = isAtItsName(bookmark);
        Optional<Found> found = neighbours.search(
                file, others -> rotations.find(file, bookmark, others, key -> tails.has(key) || awaited.contains(key)));
        if (found.isPresent()) {
            Sighting place = found.get().sighting();
            boolean copy = truncated && !place.key().equals(bookmark.key()) && !Gzip.isPacked(place.name());
            return Optional.of(
                    tails.add(index, (copy ? bookmark.with(Fate.READ_WHOLE_LINES) : bookmark).in(place), found.get()));
        }
        reporter.notice(file + " has been " + (truncated ? "truncated" : "removed or replaced")
                + ", and no copy beside it holds all that was read. If more lines came before that, they are lost");
        tails.remember(bookmark);
        return neighbours.search(file, others -> {
            for (Sighting other : others) {
                if (!awaited.contains(other.key()) && isShortCopy(other, bookmark)) {
                    Found copy = rotations.open(other);
                    Bookmark skipped = Bookmark.start(glob.nameOf(other.path()), other, NOTHING, NOTHING)
                            .with(Fate.SKIP);
                    tails.add(tails.all().size(), skipped.having(Fingerprint.of(copy.file(), other.size()), 0), copy);
                }
            }
            return Optional.empty();
        });
    }

    /** Starts on a file that has not been seen, unless it is one that is known in another guise. */
    private void welcome(Sighting file) throws IOException {
        Found found;
        try {
            found = rotations.open(file);
        } catch (NoSuchFileException moved) {
            return;
        }
        neighbours.forget();
        Fingerprint start = Fingerprint.ofStart(found.file());
        String name = glob.nameOf(file.path());
        Optional<Tail> before = tails.last(name, tails.all().size());
        Optional<Bookmark> earlier = tails.previous(name, tails.all().size());
        if (isFreshCopy(found)) {
            found.file().close();
        } else if (before.isPresent() && isRewrittenAs(before.get(), found)) {
            tails.add(tails.remove(before.get()), before.get().bookmark().in(file), found);
        } else if (!tails.recall(found)) {
            if (earlier.isPresent()) {
                addMissed(
                        earlier.get(),
                        found.file(),
                        file.key(),
                        () -> tails.all().size());
            }
            // If it was truncated during that search, the next look finds its copy.
            if (start.equals(Fingerprint.ofStart(found.file()))) {
                addNext(name, found, tails.all().size());
            } else {
                found.file().close();
            }
        }
    }

    private void addMissed(Bookmark before, Tail next) throws IOException {
        addMissed(before, next.file(), next.bookmark().key(), () -> tails.all().indexOf(next));
    }

    /** Adds the files that were written and rotated while nobody looked, between two that have had the same name. */
    private void addMissed(Bookmark before, FileChannel next, String nextKey, IntSupplier index) throws IOException {
        neighbours.search(path(before), others -> {
            for (Sighting missed : Rotations.between(path(before), before, nextKey, others)) {
                if (!tails.has(missed.key())) {
                    Found found = rotations.open(missed);
                    if (Rotations.isCopy(found.file(), next) || tails.knowsContent(before.name(), found.file())) {
                        found.file().close();
                    } else {
                        addNext(before.name(), found, index.getAsInt());
                    }
                }
            }
            return others;
        });
    }

    /** Adds a file, with what it takes over from the one that had its name before. */
    private void addNext(String name, Found found, int index) throws IOException {
        Optional<Tail> copy =
                tails.last(name, index).filter(tail -> tail.bookmark().fate() == Fate.READ_WHOLE_LINES);
        byte[] carried = copy.isPresent() ? FileEdges.unendedLine(copy.get().file()) : NOTHING;
        byte[] within = succession.apply(
                tails.previous(name, index).map(Bookmark::within).orElse(NOTHING));
        tails.add(index, Bookmark.start(name, found.sighting(), carried, within), found);
    }

    /** Whether the original may be about to be truncated, which would make this the place to go on. */
    private boolean isFreshCopy(Found found) throws IOException {
        long age = Values.now() - found.sighting().modified();
        for (Tail tail : Math.abs(age) < SWITCHING.toNanos() ? tails.all() : List.<Tail>of()) {
            if (Rotations.isNamedAfter(path(tail.bookmark()), found.sighting())
                    && (Rotations.isCopy(found.file(), tail.file()) || !tail.isIntact())) {
                return true;
            }
        }
        return false;
    }

    /** Whether the file has given way to a longer version of itself, as when it is synchronised from elsewhere. */
    private boolean isRewrittenAs(Tail tail, Found found) throws IOException {
        return tail.file().size() > 0
                && Rotations.isCopy(tail.file(), found.file())
                && neighbours.search(
                        found.sighting().path(),
                        others -> others.stream()
                                .noneMatch(other ->
                                        other.key().equals(tail.bookmark().key())));
    }

    /** Whether it would be read as new, and is a copy that lacks the lines which came just before the truncating. */
    private boolean isShortCopy(Sighting other, Bookmark original) {
        return other.modified() <= original.modified()
                && !tails.has(other.key())
                && !Gzip.isPacked(other.name())
                && Rotations.isNamedAfter(path(original), other)
                && glob.matches(other.path());
    }

    private boolean isAtItsName(Bookmark bookmark) {
        return Sighting.of(path(bookmark))
                .filter(now -> now.key().equals(bookmark.key()))
                .isPresent();
    }

    private Path path(Bookmark bookmark) {
        return glob.folder().resolve(bookmark.name());
    }
}
