package fogline.engine.file;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.PatternSyntaxException;

/**
 * A path that may hold wildcards. It is matched one segment at a time, so only folders that can match are listed.
 *
 * @param folder where it starts if it is relative
 */
record Glob(Path folder, String pattern) {
    /** The files that match, in name order. There is at least one. */
    List<Path> files() throws IOException {
        Path whole = folder.resolve(pattern);
        if (Files.isDirectory(whole)) {
            throw new IOException(whole + " is a folder. Name the files in it, as in " + whole.resolve("*.csv"));
        }
        if (Files.exists(whole)) {
            return List.of(whole);
        }
        if (!hasWildcard(pattern)) {
            throw new NoSuchFileException(whole.toString());
        }
        Set<Path> found = new TreeSet<>();
        try {
            match(pattern.startsWith("/") ? Path.of("/") : folder, List.of(pattern.split("/+", -1)), found);
        } catch (PatternSyntaxException e) {
            throw new IOException(whole + " is not a valid glob: " + e.getDescription(), e);
        }
        if (found.isEmpty()) {
            throw new IOException("no file matches " + whole);
        }
        return List.copyOf(found);
    }

    boolean isDevice() {
        return OutputFile.isDevice(folder.resolve(pattern));
    }

    /** What to store of a file that matches. It stays the same wherever the flow is run from. */
    String nameOf(Path file) {
        return (pattern.startsWith("/") ? file : folder.toAbsolutePath().relativize(file.toAbsolutePath())).toString();
    }

    private static void match(Path at, List<String> segments, Set<Path> found) throws IOException {
        if (segments.isEmpty()) {
            if (Files.isRegularFile(at)) {
                found.add(at);
            }
            return;
        }
        String segment = segments.get(0);
        List<String> rest = segments.subList(1, segments.size());
        if (!hasWildcard(segment)) {
            match(at.resolve(segment), rest, found);
        } else if (Files.isDirectory(at)) {
            boolean anyDepth = segment.equals("**");
            if (anyDepth) {
                match(at, rest, found);
            }
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(at, segment)) {
                for (Path entry : entries) {
                    if (segment.startsWith(".") || !Files.isHidden(entry)) {
                        // A link to a folder above would be followed for ever.
                        boolean deeper = anyDepth && Files.isDirectory(entry) && !Files.isSymbolicLink(entry);
                        match(entry, deeper ? segments : rest, found);
                    }
                }
            }
        }
    }

    private static boolean hasWildcard(String text) {
        return text.chars().anyMatch(letter -> "*?[{".indexOf(letter) >= 0);
    }
}
