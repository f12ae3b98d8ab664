package fogline.engine.file;

import fogline.api.data.Values;
import fogline.engine.state.Checksum;
import fogline.engine.state.Durable;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/**
 * How far the output for one path had come at some moment.
 *
 * @param path the sink's path, with its fields filled in
 * @param part the number of the file that was being written, if the sink rolls
 * @param begun when that file was begun, in nanoseconds since the epoch
 * @param unpacked how many bytes had been written to it, before packing
 * @param exists whether that file was there at all
 */
record Extent(String path, long part, long begun, long unpacked, boolean exists, Fingerprint content) {
    /** Before the first record. */
    static Extent start(String path, long part, boolean exists, Fingerprint kept) {
        return new Extent(path, part, Values.now(), 0, exists, kept);
    }

    static Extent read(DataInput in) throws IOException {
        return new Extent(
                in.readUTF(), in.readLong(), in.readLong(), in.readLong(), in.readBoolean(), Fingerprint.read(in));
    }

    void write(DataOutput out) throws IOException {
        out.writeUTF(path);
        out.writeLong(part);
        out.writeLong(begun);
        out.writeLong(unpacked);
        out.writeBoolean(exists);
        content.write(out);
    }

    /** Throws unless the output can be cut back to here. */
    void check(FileOutput plan) throws IOException {
        if (content.length() > 0) {
            content.check(plan.file(path, part));
        }
    }

    /** Takes away all that comes after it. */
    void cutBack(FileOutput plan, Unsynced changed) throws IOException {
        for (long later : plan.parts(path)) {
            if (later > part) {
                remove(plan.file(path, later), changed);
            }
        }
        Path file = plan.file(path, part);
        if (!exists) {
            remove(file, changed);
        } else if (file.toFile().length() > content.length()) {
            try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
                channel.truncate(content.length());
            }
            changed.add(file);
        }
    }

    /** Puts a copy in the place of its file, out of reach of a frozen run that still has it open. */
    void detach(FileOutput plan, Unsynced changed) throws IOException {
        if (exists && Files.isRegularFile(plan.file(path, part))) {
            Path file = plan.file(path, part).toRealPath();
            Path copy =
                    file.resolveSibling(".fogline-" + Long.toHexString(Checksum.of(file.toString())) + Durable.DRAFT);
            Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
            try (FileChannel channel = FileChannel.open(copy, StandardOpenOption.WRITE)) {
                channel.force(true);
            }
            Files.move(copy, file, StandardCopyOption.ATOMIC_MOVE);
            changed.addFolderOf(file);
        }
    }

    private static void remove(Path file, Unsynced changed) throws IOException {
        if (Files.isRegularFile(file)) {
            Files.delete(file);
            changed.addFolderOf(file);
        }
    }
}
