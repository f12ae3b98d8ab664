package fogline.engine.file;

import static java.util.Objects.requireNonNull;

import fogline.api.data.Values;
import fogline.api.io.ReadContext;
import fogline.api.io.Reporter;
import fogline.engine.file.Bookmark.Fate;
import fogline.engine.file.Rotations.Found;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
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
        Map<Path, List<Sighting>> folders = new HashMap<>();
        Set<String> awaited = bookmarks.stream()
                .filter(bookmark -> bookmark.fate() != Fate.REMEMBER)
                .map(Bookmark::key)
                .collect(Collectors.toCollection(HashSet::new));
        Map<Tail, Bookmark> doubtful = new LinkedHashMap<>();
        for (Bookmark bookmark : bookmarks) {
            if (bookmark.fate() == Fate.REMEMBER) {
                tails.remember(bookmark);
                continue;
            }
            Path folder = path(bookmark).resolveSibling("");
            List<Sighting> others =
                    folders.containsKey(folder) ? folders.get(folder) : Rotations.beside(path(bookmark));
            folders.put(folder, others);
            awaited.remove(bookmark.key());
            relocate(bookmark, others, awaited, tails.all().size())
                    .filter(tail -> bookmark.seen().length() == 0 || isAtItsName(tail.bookmark()))
                    .ifPresent(tail -> doubtful.put(tail, bookmark));
        }
        // What was seen of a file may be so little, such as a header, that a later one passes for it.
        for (Map.Entry<Tail, Bookmark> tail : doubtful.entrySet()) {
            List<Sighting> others = requireNonNull(
                            folders.get(path(tail.getValue()).resolveSibling("")))
                    .stream()
                    .filter(other -> isAtItsName(tail.getKey().bookmark())
                            || other.modified() < tail.getKey().bookmark().modified())
                    .toList();
            addMissed(tail.getValue(), others, tail.getKey().file(), tails.all().indexOf(tail.getKey()));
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
            Optional<Found> found = tails.has(match.key()) ? Optional.empty() : rotations.open(match);
            if (found.isPresent()) {
                welcome(found.get());
            }
        }
    }

    private void review(Tail tail, @Nullable Sighting match) throws IOException {
        Bookmark bookmark = tail.bookmark();
        if (!tail.isIntact()) {
            relocate(bookmark, Rotations.beside(path(bookmark)), Set.of(), tails.remove(tail));
            return;
        }
        tail.extend();
        if (match != null) {
            // An empty file can be filled, copied and truncated without a trace in itself.
            if (bookmark.seen().length() == 0) {
                addMissed(
                        bookmark,
                        Rotations.beside(path(bookmark)),
                        tail.file(),
                        tails.all().indexOf(tail));
            }
            tail.seenAs(match);
        } else if (!tail.isBehind() && tail.quiet().compareTo(tails.hasSuccessor(tail) ? SWITCHING : LINGERING) > 0) {
            tail.end();
        }
    }

    /** @param awaited the keys of files that other bookmarks are still to find */
    private Optional<Tail> relocate(Bookmark bookmark, List<Sighting> others, Set<String> awaited, int index)
            throws IOException {
        Path file = path(bookmark);
        boolean truncated = isAtItsName(bookmark);
        Optional<Found> found = rotations.find(file, bookmark, others, key -> tails.has(key) || awaited.contains(key));
        if (found.isPresent()) {
            Sighting place = found.get().sighting();
            boolean copy = truncated && !place.key().equals(bookmark.key()) && !Gzip.isPacked(place.name());
            return Optional.of(
                    tails.add(index, (copy ? bookmark.with(Fate.READ_WHOLE_LINES) : bookmark).in(place), found.get()));
        }
        reporter.notice(file + " has been " + (truncated ? "truncated" : "removed or replaced")
                + ", and no copy beside it holds all that was read. Any lines that came after those are lost");
        tails.remember(bookmark);
        for (Sighting other : others) {
            // Lines came between the copying and the truncating, so the copy has fewer than were read.
            if (other.modified() <= bookmark.modified() && isNewMatchNamedAfter(file, other)) {
                Bookmark skipped = Bookmark.start(glob.nameOf(other.path()), other, NOTHING, NOTHING);
                for (Found copy : rotations.open(other).stream().toList()) {
                    tails.add(
                            tails.all().size(),
                            skipped.with(Fate.SKIP).having(Fingerprint.of(copy.file(), other.size()), 0),
                            copy);
                }
            }
        }
        return Optional.empty();
    }

    /** Starts on a file that has not been seen, unless it is one that is known in another guise. */
    private void welcome(Found found) throws IOException {
        Sighting file = found.sighting();
        if (isFreshCopy(found)) {
            found.file().close();
            return;
        }
        if (tails.recall(found)) {
            return;
        }
        String name = glob.nameOf(file.path());
        Optional<Tail> before = tails.last(name, tails.all().size());
        if (before.isPresent() && isRewrittenAs(before.get(), found)) {
            tails.add(tails.remove(before.get()), before.get().bookmark().in(file), found);
            return;
        }
        for (Bookmark earlier :
                tails.previous(name, tails.all().size()).stream().toList()) {
            addMissed(
                    earlier,
                    Rotations.beside(file.path()),
                    found.file(),
                    tails.all().size());
        }
        addNext(name, found, tails.all().size());
    }

    /** Adds the files that were written and rotated while nobody looked. */
    private void addMissed(Bookmark before, List<Sighting> others, FileChannel current, int index) throws IOException {
        int place = index;
        for (Sighting missed : Rotations.after(path(before), before, others)) {
            Found found =
                    tails.has(missed.key()) ? null : rotations.open(missed).orElse(null);
            if (found != null
                    && (Rotations.isCopy(found.file(), current) || tails.knowsContent(before.name(), found.file()))) {
                found.file().close();
            } else if (found != null) {
                addNext(before.name(), found, place++);
            }
        }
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
        long age = Values.nanos(Instant.now()) - found.sighting().modified();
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
                && Rotations.beside(found.sighting().path()).stream()
                        .noneMatch(other -> other.key().equals(tail.bookmark().key()));
    }

    private boolean isNewMatchNamedAfter(Path file, Sighting other) {
        return !tails.has(other.key())
                && !Gzip.isPacked(other.name())
                && Rotations.isNamedAfter(file, other)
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
