package fogline.engine.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * A file, as it was found under a name.
 *
 * @param key what the file system knows it by, whatever its name. It may be given to another once the file is gone
 * @param modified in nanoseconds since the epoch
 */
record Sighting(Path path, String key, long size, long modified) {
    /** Gives nothing unless a plain file is there. */
    static Optional<Sighting> of(Path path) {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            String key = Objects.requireNonNullElse(file.fileKey(), path).toString();
            long modified = file.lastModifiedTime().to(TimeUnit.NANOSECONDS);
            return file.isRegularFile()
                    ? Optional.of(new Sighting(path, key, file.size(), modified))
                    : Optional.empty();
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    String name() {
        return path.getFileName().toString();
    }

    /**
     * Opens it, unpacked if need be.
     *
     * @param scratch a folder for what is unpacked
     * @throws NoSuchFileException if the name has since passed to another file
     */
    FileChannel open(Path scratch) throws IOException {
        FileChannel channel = Gzip.isPacked(name()) ? unpacked(scratch) : FileChannel.open(path);
        if (of(path).filter(now -> now.key.equals(key)).isEmpty()) {
            channel.close();
            throw new NoSuchFileException(path.toString());
        }
        return channel;
    }

    private FileChannel unpacked(Path scratch) throws IOException {
        FileChannel copy = FileChannel.open(
                Files.createTempFile(Files.createDirectories(scratch), "unpacked", ""),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        try (InputStream stored = Files.newInputStream(path);
                InputStream in = Gzip.unpacking(name(), stored)) {
            in.transferTo(Channels.newOutputStream(copy));
            return copy;
        } catch (IOException e) {
            copy.close();
            throw FileErrors.reading(path.toString(), e);
        }
    }
}
