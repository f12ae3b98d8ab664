package fogline.engine.journal;

import fogline.engine.state.Checksum;
import fogline.engine.state.Folders;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One file of the journal, as it was when it was read.
 *
 * @param whole where its last whole frame ends; 0 if even its header is torn
 */
record Volume(long number, byte[] bytes, int whole) {
    private static final Pattern NAME = Pattern.compile("runs-(\\d{1,18})");

    static Path path(Path folder, long number) {
        return folder.resolve("runs-" + number);
    }

    /** Oldest first. */
    static List<Long> numbersIn(Path folder) throws IOException {
        return Folders.numbers(folder, NAME);
    }

    /**
     * Reads the files from this number on, oldest first. Only the newest may be torn. Any other gap hides what became of
     * the runs before it, so those are left out.
     */
    static List<Volume> readFrom(long first, Path folder) throws IOException {
        List<Volume> volumes = new ArrayList<>();
        for (long number : numbersIn(folder)) {
            if (number >= first) {
                Volume last = volumes.isEmpty() ? null : volumes.get(volumes.size() - 1);
                if (last != null && (last.number != number - 1 || last.whole == 0 || last.whole < last.bytes.length)) {
                    volumes.clear();
                }
                volumes.add(read(folder, number));
            }
        }
        return volumes;
    }

    static void replay(List<Volume> volumes, FactReader.Listener listener) {
        for (Volume volume : volumes) {
            if (volume.whole > 0) {
                new FactReader(ByteBuffer.wrap(
                                volume.bytes, JournalFormat.FILE_HEADER, volume.whole - JournalFormat.FILE_HEADER))
                        .readAll(listener);
            }
        }
    }

    private static Volume read(Path folder, long number) throws IOException {
        byte[] bytes;
        try {
            bytes = Files.readAllBytes(path(folder, number));
        } catch (NoSuchFileException e) {
            // A running flow has just made room.
            bytes = new byte[0];
        }
        int magic = JournalFormat.MAGIC.length;
        if (bytes.length <= magic || !Arrays.equals(bytes, 0, magic, JournalFormat.MAGIC, 0, magic)) {
            return new Volume(number, bytes, 0);
        } else if (bytes[magic] != JournalFormat.VERSION) {
            throw new IOException(
                    path(folder, number) + " has format version " + bytes[magic] + ", and this Fogline reads version "
                            + JournalFormat.VERSION + ". Use a newer one, or remove the folder " + folder);
        }
        return new Volume(number, bytes, endOfWholeFrames(bytes));
    }

    private static int endOfWholeFrames(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int end = JournalFormat.FILE_HEADER;
        while (bytes.length - end > JournalFormat.FRAME_HEADER) {
            int content = end + JournalFormat.FRAME_HEADER;
            int length = file.getInt(end);
            if (length <= 0
                    || length > bytes.length - content
                    || file.getInt(end + Integer.BYTES) != Checksum.of(bytes, content, content + length)) {
                break;
            }
            end = content + length;
        }
        return end;
    }
}
