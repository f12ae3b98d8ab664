package fogline.engine.file;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what rotation has made of a file, among those beside it. */
final class Rotations {
    private static final String NUMBER = "[-._]\\d[-._\\dT:Z]*";

    private final Path scratch;

    /** A file, and its content. */
    record Found(Sighting sighting, FileChannel file) {}

    Rotations(Path scratch) {
        this.scratch = scratch;
    }

    /** The files in the same folder, oldest first. One that is being packed counts once. */
    static List<Sighting> beside(Path file) throws IOException {
        try (Stream<Path> all = Files.list(file.toAbsolutePath().resolveSibling(""))) {
            return all.filter(path ->
                            !Gzip.isPacked(path.toString()) || !Files.exists(Path.of(Gzip.plain(path.toString()))))
                    .flatMap(path -> Sighting.of(path).stream())
                    .sorted(Comparator.comparingLong(Sighting::modified))
                    .toList();
        } catch (NoSuchFileException gone) {
            return List.of();
        }
    }

    /** Whether it is named as rotation would name it: {@code app.log.1}, or {@code app-2026-01-31.log}. */
    static boolean isNamedAfter(Path file, Sighting other) {
        String name = file.getFileName().toString();
        int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
        return hasNumberAfter(file, other)
                || Gzip.plain(other.name())
                        .matches(Pattern.quote(name.substring(0, dot)) + NUMBER + Pattern.quote(name.substring(dot)));
    }

    /**
     * The file that holds what a bookmark has seen: best the same one, else one of the same name, else a copy.
     *
     * @param taken whether a key is that of another followed file
     */
    Optional<Found> find(Path file, Bookmark bookmark, List<Sighting> others, Predicate<String> taken)
            throws IOException {
        String name = file.getFileName().toString();
        List<Sighting> likely = new ArrayList<>();
        Predicate<Sighting> related = other -> other.name().startsWith(name) || isNamedAfter(file, other);
        // An empty file is the start of any other, and its key may have passed to any other.
        others.stream()
                .filter(other -> other.key().equals(bookmark.key()))
                .filter(other -> bookmark.seen().length() > 0 || related.test(other))
                .forEach(likely::add);
        Sighting.of(file).ifPresent(likely::add);
        if (bookmark.seen().length() > 0) {
            others.stream()
                    .filter(other -> other.modified() >= bookmark.modified())
                    .filter(related)
                    .forEach(likely::add);
        }
        for (Sighting other : likely) {
            Optional<Found> found = taken.test(other.key()) ? Optional.empty() : open(other);
            if (found.isPresent() && bookmark.seen().isStartOf(found.get().file())) {
                return found;
            } else if (found.isPresent()) {
                found.get().file().close();
            }
        }
        return Optional.empty();
    }

    /** The files that have had this name since the bookmark's own had it, and have lost it again, oldest first. */
    static List<Sighting> after(Path file, Bookmark bookmark, List<Sighting> others) {
        Optional<Sighting> own = others.stream()
                .filter(other -> other.key().equals(bookmark.key()) && isNamedAfter(file, other))
                .findFirst();
        long since = own.filter(known -> bookmark.seen().length() > 0)
                .map(Sighting::modified)
                .orElse(bookmark.modified());
        // A name like app-2.log may be another program's, unless this one's files are known to get such names.
        return others.stream()
                .filter(other -> other.modified() > since)
                .filter(other -> hasNumberAfter(file, other)
                        || own.filter(known -> shape(known).equals(shape(other)))
                                .isPresent())
                .toList();
    }

    /** Whether all that one file holds is the start of another. */
    static boolean isCopy(FileChannel copy, FileChannel original) throws IOException {
        return Fingerprint.of(copy, copy.size()).isStartOf(original);
    }

    /** Gives nothing if it has just been moved. */
    Optional<Found> open(Sighting sighting) throws IOException {
        try {
            return Optional.of(new Found(sighting, sighting.open(scratch)));
        } catch (NoSuchFileException moved) {
            return Optional.empty();
        }
    }

    private static boolean hasNumberAfter(Path file, Sighting other) {
        return Gzip.plain(other.name()).matches(Pattern.quote(file.getFileName().toString()) + NUMBER);
    }

    private static String shape(Sighting file) {
        return Gzip.plain(file.name()).replaceAll("\\d+", "0");
    }
}
