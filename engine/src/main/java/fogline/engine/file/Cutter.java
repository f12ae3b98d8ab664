package fogline.engine.file;

import fogline.engine.format.Divisible;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Cuts a source's files into stretches, in order. It holds no file open. */
public final class Cutter {
    /** A stretch, and its file. */
    public record Cut(DividedFile file, Stretch stretch) {}

    private final FileOrder files;
    private final Divisible decoding;
    private final AtomicLong bytesRead;
    private long bytesLeft;
    private @Nullable DividedFile current;

    Cutter(FileOrder files, Divisible decoding, AtomicLong bytesRead) {
        this.files = files;
        this.decoding = decoding;
        this.bytesRead = bytesRead;
        bytesLeft = FileOrder.totalBytes(files.files()) - bytesRead.get();
    }

    /** About how much is not yet cut. */
    public long bytesLeft() {
        return bytesLeft;
    }

    /** A stretch of at least this size, or the rest of a file. Gives null at the end. */
    public @Nullable Cut next(long wanted) throws IOException {
        for (; !files.hasEnded(); files.moveOn()) {
            try {
                DividedFile file = current == null ? divide(files.current()) : current;
                current = file == null || file.isCut() ? null : file;
                if (current != null) {
                    Stretch stretch = current.cut(wanted);
                    bytesLeft -= stretch.bytes();
                    return new Cut(current, stretch);
                }
            } catch (IOException e) {
                throw FileErrors.reading(files.current().toString(), e);
            }
        }
        return null;
    }

    private @Nullable DividedFile divide(Path path) throws IOException {
        if (!Stretches.isPlain(path)) {
            throw new IOException(path + " was removed, replaced or added while the files were being read");
        }
        ReadPosition.Begun begun = files.begin();
        try (InputStream bytes = Files.newInputStream(path)) {
            Divisible.Division division = decoding.divide(bytes, path.toString(), files.context());
            if (division == null) {
                return null;
            }
            bytesLeft -= division.start().offset();
            return new DividedFile(path, begun, division, files.positions(), bytesRead);
        }
    }
}
