package fogline.engine.state;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What is done to folders that hold state. */
public final class Folders {
    /** By file key. Closing any other channel to one of these files would lift this process's lock on it. */
    private static final Map<Object, FileChannel> LOCKED = new HashMap<>();

    private Folders() {}

    /** Gives none if the folder is not there. */
    public static List<Path> entries(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        } catch (NoSuchFileException e) {
            return List.of();
        }
    }

    /** The numbers in the names that match, lowest first. The pattern's first group is the number. */
    public static List<Long> numbers(Path folder, Pattern name) throws IOException {
        return entries(folder).stream()
                .map(entry -> name.matcher(String.valueOf(entry.getFileName())))
                .filter(Matcher::matches)
                .map(match -> Long.valueOf(match.group(1)))
                .sorted()
                .toList();
    }

    /** Deletes all that it holds, and follows no link within it. */
    public static void empty(Path folder) throws IOException {
        for (Path entry : entries(folder)) {
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                empty(entry);
            }
            Files.delete(entry);
        }
    }

    /** Deletes it with all that it holds, if it is there. */
    public static void delete(Path folder) throws IOException {
        empty(folder);
        Files.deleteIfExists(folder);
    }

    /** Locks a file until the result is closed. Gives nothing if another run has it. */
    public static synchronized Optional<FileChannel> lock(Path file) throws IOException {
        LOCKED.values().removeIf(channel -> !channel.isOpen());
        if (Files.exists(file) && LOCKED.containsKey(keyOf(file))) {
            return Optional.empty();
        }
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (!tryLock(channel)) {
            channel.close();
            return Optional.empty();
        }
        LOCKED.put(keyOf(file), channel);
        return Optional.of(channel);
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        }
    }

    private static Object keyOf(Path file) throws IOException {
        return Objects.requireNonNullElse(
                Files.readAttributes(file, BasicFileAttributes.class).fileKey(), file.toRealPath());
    }
}
