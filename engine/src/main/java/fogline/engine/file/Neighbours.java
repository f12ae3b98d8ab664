package fogline.engine.file;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The files beside a file, as they were at one moment, although rotation may be renaming them one by one. */
final class Neighbours {
    /** A folder's time shows a change only if the one before is at least a tick of its clock ago. */
    private static final long STILL_MILLIS = 20;

    private static final int MOST_ATTEMPTS = 25;

    private final Map<Path, List<Sighting>> folders = new HashMap<>();

    /** Work on a list of files, which throws {@link NoSuchFileException} if that proves to be out of date. */
    interface Search<T> {
        T among(List<Sighting> others) throws IOException;
    }

    /** Does the work until it succeeds. It gets the files oldest first, and one that is being packed only once. */
    <T> T search(Path file, Search<T> search) throws IOException {
        Path folder = file.toAbsolutePath().resolveSibling("");
        for (int attempt = 1; ; attempt++) {
            List<Sighting> others = folders.get(folder);
            if (others == null) {
                others = whenStill(folder);
                folders.put(folder, others);
            }
            try {
                return search.among(others);
            } catch (NoSuchFileException moved) {
                folders.remove(folder);
                if (attempt == MOST_ATTEMPTS) {
                    throw moved;
                }
            }
        }
    }

    /** Has the next search look again. */
    void forget() {
        folders.clear();
    }

    private static List<Sighting> whenStill(Path folder) throws IOException {
        for (int attempt = 1; ; attempt++) {
            long changed = folder.toFile().lastModified();
            boolean still = Math.abs(System.currentTimeMillis() - changed) >= STILL_MILLIS;
            List<Sighting> files = list(folder);
            if ((still && changed == folder.toFile().lastModified()) || attempt == MOST_ATTEMPTS) {
                return files;
            }
            try {
                Thread.sleep(STILL_MILLIS);
            } catch (InterruptedException e) {
                throw new InterruptedIOException();
            }
        }
    }

    private static List<Sighting> list(Path folder) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(path ->
                            !Gzip.isPacked(path.toString()) || !Files.exists(Path.of(Gzip.plain(path.toString()))))
                    .flatMap(path -> Sighting.of(path).stream())
                    .sorted(Comparator.comparingLong(Sighting::modified))
                    .toList();
        } catch (NoSuchFileException gone) {
            return List.of();
        }
    }
}
