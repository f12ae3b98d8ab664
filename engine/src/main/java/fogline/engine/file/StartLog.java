package fogline.engine.file;

import fogline.api.io.CannotResume;
import fogline.engine.format.Versioned;
import fogline.engine.state.Checksum;
import fogline.engine.state.Durable;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the output for each path started. A start is on disk before its file is touched, so even a file that no
 * checkpoint knows of can be cut back. Each entry is a length, a checksum and that many bytes; the first names the sink's
 * path.
 */
final class StartLog {
    private static final int VERSION = 1;
    private static final int FRAME_BYTES = 2 * Integer.BYTES;

    private final Path file;
    private final String output;

    /** @param output as {@link FileOutput#identity} gives it */
    StartLog(Path folder, String output) {
        this.file = folder.resolve("starts");
        this.output = output;
    }

    /** Gives none if they were noted for another path. An entry that a crash has torn was never acted on. */
    List<Extent> read() throws IOException {
        List<Extent> starts = new ArrayList<>();
        ByteBuffer entries = ByteBuffer.wrap(Files.exists(file) ? Files.readAllBytes(file) : new byte[0]);
        DataInput first = next(entries);
        if (first != null && FileOutput.isSame(first.readUTF(), output)) {
            for (DataInput entry = next(entries); entry != null; entry = next(entries)) {
                starts.add(Extent.read(entry));
            }
        }
        return starts;
    }

    void add(List<Extent> starts) throws IOException {
        if (!Files.exists(file)) {
            replace(starts);
        } else {
            Files.write(file, entries(starts), StandardOpenOption.APPEND, StandardOpenOption.DSYNC);
        }
    }

    /** Forgets all others. */
    void replace(List<Extent> starts) throws IOException {
        if (!starts.isEmpty()) {
            ByteArrayOutputStream all = new ByteArrayOutputStream();
            all.write(entry(out -> out.writeUTF(output)));
            all.write(entries(starts));
            Unsynced folders = new Unsynced();
            folders.makeRoomFor(file);
            Durable.replace(file, all.toByteArray());
            folders.sync();
        } else if (Files.exists(file)) {
            Files.delete(file);
            Durable.syncFolder(file.resolveSibling(""));
        }
    }

    private static byte[] entries(List<Extent> starts) {
        ByteArrayOutputStream entries = new ByteArrayOutputStream();
        starts.forEach(start -> entries.writeBytes(entry(start::write)));
        return entries.toByteArray();
    }

    private static byte[] entry(Versioned.Content content) {
        byte[] bytes = Versioned.write(VERSION, content);
        return ByteBuffer.allocate(FRAME_BYTES + bytes.length)
                .putInt(bytes.length)
                .putInt(Checksum.of(bytes))
                .put(bytes)
                .array();
    }

    private static @Nullable DataInput next(ByteBuffer entries) throws CannotResume {
        if (entries.remaining() < FRAME_BYTES) {
            return null;
        }
        int length = entries.getInt();
        int checksum = entries.getInt();
        if (length <= 0 || length > entries.remaining()) {
            return null;
        }
        byte[] bytes = new byte[length];
        entries.get(bytes);
        return Checksum.of(bytes) == checksum ? Versioned.read(VERSION, bytes) : null;
    }
}
