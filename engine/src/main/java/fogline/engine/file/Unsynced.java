package fogline.engine.file;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;

/** The files and folders with changes that a power cut could still undo. */
final class Unsynced {
    private Set<Path> paths = new LinkedHashSet<>();

    void add(Path file) {
        paths.add(file);
    }

    void addFolderOf(Path file) {
        paths.add(folderOf(file));
    }

    /** Makes the folders that a new file needs. */
    void makeRoomFor(Path file) throws IOException {
        Path folder = folderOf(file);
        paths.add(folder);
        for (Path made = folder; !Files.exists(made); made = folderOf(made)) {
            addFolderOf(made);
        }
        Files.createDirectories(folder);
    }

    /** Hands over those so far, so that another thread can sync them. */
    Unsynced take() {
        Unsynced taken = new Unsynced();
        taken.paths = paths;
        paths = new LinkedHashSet<>();
        return taken;
    }

    void sync() throws IOException {
        for (Path path : paths) {
            try (FileChannel channel = FileChannel.open(path)) {
                channel.force(true);
            } catch (NoSuchFileException takenAway) {
                // A finished part may be moved at any time.
            } catch (IOException e) {
                throw FileErrors.naming(path.toString(), e);
            }
        }
        paths.clear();
    }

    private static Path folderOf(Path file) {
        return requireNonNull(file.toAbsolutePath().getParent());
    }
}
