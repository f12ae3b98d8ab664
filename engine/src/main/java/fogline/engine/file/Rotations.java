package fogline.engine.file;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds what rotation has made of a file, among those beside it. */
final class Rotations {
    private static final String NUMBER = "[-._]\\d[-._\\dT:Z]*";

    private final Path scratch;

    /** A file, and its content. */
    record Found(Sighting sighting, FileChannel file) {}

    Rotations(Path scratch) {
        this.scratch = scratch;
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
        others.stream().filter(other -> other.name().equals(name)).forEach(likely::add);
        if (bookmark.seen().length() > 0) {
            others.stream()
                    .filter(other -> other.modified() >= bookmark.modified())
                    .filter(related)
                    .forEach(likely::add);
        }
        for (Sighting other : likely) {
            if (!taken.test(other.key())) {
                Found found = open(other);
                if (bookmark.seen().isStartOf(found.file())) {
                    return Optional.of(found);
                }
                found.file().close();
            }
        }
        return Optional.empty();
    }

    /** The files that had this name after the bookmark's own, and before the one with that key, oldest first. */
    static List<Sighting> between(Path file, Bookmark bookmark, String nextKey, List<Sighting> others) {
        Optional<Sighting> own = others.stream()
                .filter(other -> other.key().equals(bookmark.key()) && isNamedAfter(file, other))
                .findFirst();
        long since = own.filter(known -> bookmark.seen().length() > 0)
                .map(Sighting::modified)
                .orElse(bookmark.modified());
        long until = others.stream()
                .filter(other -> other.key().equals(nextKey)
                        && !other.name().equals(file.getFileName().toString()))
                .mapToLong(Sighting::modified)
                .findFirst()
                .orElse(Long.MAX_VALUE);
        // A name like app-2.log may be another program's, unless this one's files are known to get such names.
        return others.stream()
                .filter(other -> other.modified() > since && other.modified() <= until)
                .filter(other -> hasNumberAfter(file, other)
                        || own.filter(known -> shape(known).equals(shape(other)))
                                .isPresent())
                .toList();
    }

    /** Whether all that one file holds is the start of another. */
    static boolean isCopy(FileChannel copy, FileChannel original) throws IOException {
        return Fingerprint.of(copy, copy.size()).isStartOf(original);
    }

    /** Throws {@link java.nio.file.NoSuchFileException} if it has just been moved. */
    Found open(Sighting sighting) throws IOException {
        return new Found(sighting, sighting.open(scratch));
    }

    private static boolean hasNumberAfter(Path file, Sighting other) {
        return Gzip.plain(other.name()).matches(Pattern.quote(file.getFileName().toString()) + NUMBER);
    }

    private static String shape(Sighting file) {
        return Gzip.plain(file.name()).replaceAll("\\d+", "0");
    }
}
