package fogline.engine.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file as a stream that starts anywhere and ends early. Closing it closes the file. */
final class FileRange extends InputStream {
    private final FileChannel file;
    private final long end;
    /** How long the file has been seen to be. */
    private long known;

    private long position;
    private long mostAtOnce;
    private @Nullable MappedWindow window;

    /** @param firstRead how much it gives at first. That doubles with each read, so a short look reads little */
    FileRange(Path path, long start, long end, long firstRead) throws IOException {
        this.file = FileChannel.open(path);
        this.known = end == Stretch.TO_THE_END ? file.size() : end;
        this.position = start;
        this.end = end;
        this.mostAtOnce = firstRead;
    }

    /** To the file's end, wherever that is by then. */
    static FileRange whole(Path path) throws IOException {
        return new FileRange(path, 0, Stretch.TO_THE_END, Integer.MAX_VALUE);
    }

    /** For a file that was seen to be this long before it was opened. */
    FileRange knownToHave(long length) {
        known = Math.max(known, length);
        return this;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public synchronized int read(byte[] into, int from, int length) throws IOException {
        if (position >= end) {
            return -1;
        }
        int most = (int) Math.min(length, Math.min(mostAtOnce, end - position));
        if (window == null || window.isUsedUp()) {
            moveWindow();
        }
        int count = window == null
                ? file.read(ByteBuffer.wrap(into, from, most), position)
                : window.copy(position, into, from, most);
        if (count < 0) {
            MappedWindow.requireSize(file, known);
        }
        position += Math.max(0, count);
        mostAtOnce = Math.max(mostAtOnce, 2L * count);
        return count;
    }

    /** By this, gzip tells whether another member follows. */
    @Override
    public int available() throws IOException {
        return (int) Math.min(bytesLeft(), Integer.MAX_VALUE);
    }

    @Override
    public synchronized long skip(long most) throws IOException {
        dropWindow();
        long count = Math.max(0, Math.min(most, bytesLeft()));
        position += count;
        return count;
    }

    /** Waits for a read that is under way, whose memory it takes away. */
    @Override
    public synchronized void close() throws IOException {
        dropWindow();
        file.close();
    }

    private long bytesLeft() throws IOException {
        return Math.max(0, Math.min(end, file.size()) - position);
    }

    /** Mapping pays only for a long read. */
    private void moveWindow() throws IOException {
        dropWindow();
        if (Math.min(mostAtOnce, bytesLeft()) >= MappedWindow.BYTES) {
            window = MappedWindow.of(file, position);
        }
    }

    private void dropWindow() {
        if (window != null) {
            window.close();
            window = null;
        }
    }
}
