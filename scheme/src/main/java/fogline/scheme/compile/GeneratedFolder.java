package fogline.scheme.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fogline.engine.state.Checksum;
import fogline.engine.state.Folders;
import fogline.scheme.code.SourceFile;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes generated files. The first line of each has a checksum of the rest, and only a file that still matches it is replaced or removed. */
public final class GeneratedFolder {
    private static final Pattern FIRST_LINE =
            Pattern.compile("// Written by fogline scheme from (.*) \\((\\p{XDigit}+)\\)\\.\n");

    private GeneratedFolder() {}

    /** The first of the files that exists, and was edited or came from elsewhere. */
    public static Optional<Path> inTheWay(Path folder, List<SourceFile> files) throws IOException {
        for (SourceFile file : files) {
            Path path = folder.resolve(file.path());
            if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)
                    && originIfUntouched(path).isEmpty()) {
                return Optional.of(path);
            }
        }
        return Optional.empty();
    }

    /**
     * Removes the files of types that the scheme no longer has, and gives their paths. Those of another scheme, language or package stay,
     * and so do any that were edited, copied or moved.
     */
    public static List<Path> removeOutdated(Path folder, List<SourceFile> files, Path scheme) throws IOException {
        // A pipe or a link may stand for another scheme each time.
        if (!Files.isRegularFile(scheme, LinkOption.NOFOLLOW_LINKS)) {
            return List.of();
        }
        List<Path> current =
                files.stream().map(file -> folder.resolve(file.path())).toList();
        String first = files.get(0).path();
        String extension = first.substring(first.lastIndexOf('.'));
        List<Path> removed = new ArrayList<>();
        for (Path file : Folders.entries(requireNonNull(current.get(0).getParent()))) {
            if (!current.contains(file)
                    && file.toString().endsWith(extension)
                    && Files.isReadable(file)
                    && originIfUntouched(file).equals(Optional.of(origin(file, scheme)))) {
                Files.delete(file);
                removed.add(file);
            }
        }
        return removed;
    }

    public static void write(Path folder, List<SourceFile> files, Path scheme) throws IOException {
        for (SourceFile file : files) {
            Path path = folder.resolve(file.path());
            String code = file.code().text();
            Files.createDirectories(requireNonNull(path.getParent()));
            Files.writeString(
                    path,
                    "// Written by fogline scheme from " + origin(path, scheme) + " (" + checksum(code) + ").\n"
                            + code);
        }
    }

    /** The way from the file to its scheme, and its own name. They are encoded, so that no letter can end the comment. */
    private static String origin(Path file, Path scheme) {
        Path folder = requireNonNull(file.toAbsolutePath().normalize().getParent());
        return encoded(folder.relativize(scheme.toAbsolutePath().normalize())) + " as "
                + encoded(requireNonNull(file.getFileName()));
    }

    private static String encoded(Path path) {
        return URLEncoder.encode(path.toString(), UTF_8).replace("%2F", "/");
    }

    private static Optional<String> originIfUntouched(Path file) throws IOException {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        // Version control may change line breaks, which is no edit.
        String text = new String(Files.readAllBytes(file), UTF_8).replace("\r\n", "\n");
        Matcher first = FIRST_LINE.matcher(text);
        return first.lookingAt() && first.group(2).equals(checksum(text.substring(first.end())))
                ? Optional.of(first.group(1))
                : Optional.empty();
    }

    private static String checksum(String code) {
        return Long.toHexString(Checksum.of(code));
    }
}
