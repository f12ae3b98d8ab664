package fogline.engine.file;

import fogline.api.io.CannotResume;
import fogline.engine.state.Checksum;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Recognises the first {@code length} bytes of a file, by a checksum of their start and their end. */
record Fingerprint(long length, int checksum) {
    static final Fingerprint EMPTY = new Fingerprint(0, 0);
    static final int SAMPLE_BYTES = 4 << 10;

    /** Of the whole file, as it is now. */
    static Fingerprint of(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            return of(channel, channel.size());
        }
    }

    static Fingerprint of(FileChannel file, long length) throws IOException {
        int sample = (int) Math.min(length, SAMPLE_BYTES);
        return of(length, bytesAt(file, 0, sample), bytesAt(file, length - sample, sample));
    }

    static Fingerprint of(long length, byte[] start, byte[] end) {
        return new Fingerprint(length, Checksum.of(start, end));
    }

    static Fingerprint ofStart(FileChannel file) throws IOException {
        return of(file, Math.min(file.size(), SAMPLE_BYTES));
    }

    static Fingerprint read(DataInput in) throws IOException {
        return new Fingerprint(in.readLong(), in.readInt());
    }

    /** Gives fewer if the file ends first. */
    static byte[] bytesAt(FileChannel file, long offset, int count) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(count);
        int read = 0;
        while (bytes.hasRemaining() && read >= 0) {
            read = file.read(bytes, offset + bytes.position());
        }
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    void write(DataOutput out) throws IOException {
        out.writeLong(length);
        out.writeInt(checksum);
    }

    /** Whether the checksum covers every byte. */
    boolean isWhole() {
        return length <= 2 * SAMPLE_BYTES;
    }

    boolean isStartOf(FileChannel file) throws IOException {
        return file.size() >= length && equals(of(file, length));
    }

    /** Throws unless the file still starts with these bytes. */
    void check(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new CannotResume(file + " has been removed since the last run");
        }
        try (FileChannel channel = FileChannel.open(file)) {
            if (channel.size() < length) {
                throw new CannotResume(file + " has been shortened since the last run, from " + length + " bytes to "
                        + channel.size());
            } else if (!isStartOf(channel)) {
                throw new CannotResume(file + " has been changed or replaced since the last run");
            }
        }
    }
}
