package fogline.engine.journal;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The journal's files, for writing. It appends to the newest, and removes the oldest to stay within its size. */
final class JournalFiles implements Closeable {
    private static final int VOLUMES = 8;

    private final Path folder;
    private final long capacity;
    private final Deque<Long> older;
    private long olderBytes;
    private long number;
    private long size;

    /** Not a channel, which the interrupt of any worker would close. */
    private volatile RandomAccessFile file;

    /** Goes on after the last whole frame of the {@code newest} file, if there is one. */
    JournalFiles(Path folder, long capacity, @Nullable Volume newest) throws IOException {
        this.folder = folder;
        this.capacity = capacity;
        this.number = newest == null ? 1 : newest.number();
        this.older = new ArrayDeque<>(Volume.numbersIn(folder));
        older.remove(number);
        for (long each : older) {
            olderBytes += Files.size(Volume.path(folder, each));
        }
        file = open(newest == null ? 0 : newest.whole());
    }

    long volumeBytes() {
        return capacity / VOLUMES;
    }

    /** The number of the newest file. */
    long number() {
        return number;
    }

    boolean wantsNewVolume() {
        return size >= volumeBytes();
    }

    void startVolume() throws IOException {
        try (RandomAccessFile full = file) {
            full.getFD().sync();
            older.add(number++);
            olderBytes += size;
            file = open(0);
        }
    }

    void append(byte[] bytes, int length) throws IOException {
        while (!older.isEmpty() && olderBytes + size + length > capacity) {
            Path oldest = Volume.path(folder, older.remove());
            olderBytes -= oldest.toFile().length();
            Files.deleteIfExists(oldest);
        }
        file.write(bytes, 0, length);
        size += length;
    }

    /** Unlike the other methods, this may run beside them, so that no worker waits for the disk. */
    @SuppressWarnings("ReferenceEquality")
    void sync() throws IOException {
        RandomAccessFile current = file;
        try {
            current.getFD().sync();
        } catch (IOException e) {
            // A file is synced before it makes way for the next.
            if (current == file) {
                throw e;
            }
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private RandomAccessFile open(long keep) throws IOException {
        RandomAccessFile opened =
                new RandomAccessFile(Volume.path(folder, number).toFile(), "rw");
        opened.setLength(keep);
        opened.seek(keep);
        if (keep == 0) {
            opened.write(JournalFormat.MAGIC);
            opened.write(JournalFormat.VERSION);
        }
        size = opened.getFilePointer();
        return opened;
    }
}
