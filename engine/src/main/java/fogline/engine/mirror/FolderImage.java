package fogline.engine.mirror;

import static java.util.Objects.requireNonNull;

import fogline.engine.buffer.PartlyOpened;
import fogline.engine.checkpoint.CheckpointStore;
import fogline.engine.flow.StateFolder;
import fogline.engine.state.Durable;
import fogline.engine.state.Folders;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The files of a state folder, held open at one moment while the flow goes on. Together they are what a crash might
 * have left: the checkpoint is never newer than the rest, and no file is missing from among those of a spool or outbox.
 */
final class FolderImage implements Closeable {
    private static final int HEAD_BYTES = 128;
    private static final int COPY_BYTES = 256 << 10;
    /** How the paths of the journal's records start. */
    private static final String VOLUMES = "journal/runs-";

    /**
     * What shows whether a file has changed.
     *
     * @param head its first bytes, which are all that is ever rewritten in place while a flow runs
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Look(@Nullable Object key, FileTime modified, byte[] head, long size) {
        boolean isSameFile(Look other) {
            return Objects.equals(key, other.key);
        }

        boolean isUnchanged(Look other) {
            return isSameFile(other) && modified.equals(other.modified) && size == other.size && hasHeadOf(other);
        }

        boolean hasHeadOf(Look other) {
            return Arrays.equals(head, other.head);
        }
    }

    private final Map<String, RandomAccessFile> files = new HashMap<>();
    private final Map<String, Look> looks = new TreeMap<>();

    private FolderImage() {}

    static FolderImage of(Path folder, boolean withJournal) throws IOException {
        while (true) {
            try (PartlyOpened opening = new PartlyOpened()) {
                FolderImage image = opening.add(new FolderImage());
                // A listing takes time, so only two that agree show one moment.
                Set<Path> listed = list(folder, withJournal);
                if (listed.equals(list(folder, withJournal)) && image.open(folder, listed)) {
                    return opening.done(image);
                }
            }
        }
    }

    void copyTo(Path folder) throws IOException {
        for (Map.Entry<String, Look> file : looks.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.resolveSibling(""));
            byte[] head = file.getValue().head();
            try (OutputStream out = Files.newOutputStream(path)) {
                out.write(head);
                long size = file.getValue().size();
                for (long position = head.length; position < size; position += COPY_BYTES) {
                    out.write(read(file.getKey(), position, (int) Math.min(COPY_BYTES, size - position)));
                }
            }
        }
    }

    /** Whether the file is only ever added to, but for its head, and for being cut back before a run goes on. */
    static boolean grows(String name) {
        return name.endsWith(".log") || name.endsWith(".jsonl") || name.startsWith(VOLUMES);
    }

    /** By path within the folder. */
    Map<String, Look> looks() {
        return looks;
    }

    long bytes() {
        return looks.values().stream().mapToLong(Look::size).sum();
    }

    /** Gives fewer bytes if the file has been cut meanwhile, which the next image will show. */
    byte[] read(String name, long position, int count) throws IOException {
        return read(requireNonNull(files.get(name)), position, count);
    }

    @Override
    public void close() throws IOException {
        for (RandomAccessFile file : files.values()) {
            file.close();
        }
    }

    /** Gives false if a file has gone. */
    private boolean open(Path folder, Set<Path> paths) throws IOException {
        for (Path path : paths) {
            try {
                BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
                RandomAccessFile file = new RandomAccessFile(path.toFile(), "r");
                String name = folder.relativize(path).toString();
                files.put(name, file);
                // The head comes before the size, since it may vouch for that much of the file.
                looks.put(
                        name, new Look(attributes.fileKey(), attributes.lastModifiedTime(), head(file), file.length()));
            } catch (NoSuchFileException | FileNotFoundException e) {
                if (Files.exists(path) && !Files.isReadable(path)) {
                    throw e;
                }
                return false;
            }
        }
        return true;
    }

    /** A read that meets a write may see half of it. */
    private static byte[] head(RandomAccessFile file) throws IOException {
        byte[] before;
        byte[] head = read(file, 0, HEAD_BYTES);
        do {
            before = head;
            head = read(file, 0, HEAD_BYTES);
        } while (!Arrays.equals(before, head));
        return head;
    }

    private static byte[] read(RandomAccessFile file, long position, int count) throws IOException {
        byte[] bytes = new byte[count];
        file.seek(position);
        int have = 0;
        for (int read = 0; read >= 0 && have < count; have += Math.max(0, read)) {
            read = file.read(bytes, have, count - have);
        }
        return have == count ? bytes : Arrays.copyOf(bytes, have);
    }

    /** The files that count: not the locks, drafts, temporary files or older checkpoints. */
    static Set<Path> list(Path folder, boolean withJournal) throws IOException {
        Set<Path> paths = list(folder);
        if (withJournal) {
            Folders.entries(new StateFolder(folder).journal()).stream()
                    .filter(path -> folder.relativize(path).toString().startsWith(VOLUMES))
                    .forEach(paths::add);
        }
        return paths;
    }

    private static Set<Path> list(Path folder) throws IOException {
        StateFolder state = new StateFolder(folder);
        Set<Path> paths = new HashSet<>();
        CheckpointStore.newestIn(folder).ifPresent(paths::add);
        for (Path path : Folders.entries(folder)) {
            if (!CheckpointStore.owns(path) && !path.equals(state.scratch()) && !path.equals(state.journal())) {
                addFiles(path, paths);
            }
        }
        return paths;
    }

    private static void addFiles(Path path, Set<Path> paths) throws IOException {
        if (Files.isDirectory(path)) {
            for (Path inner : Folders.entries(path)) {
                addFiles(inner, paths);
            }
        } else if (Files.isRegularFile(path) && !path.toString().endsWith(Durable.DRAFT)) {
            paths.add(path);
        }
    }
}
