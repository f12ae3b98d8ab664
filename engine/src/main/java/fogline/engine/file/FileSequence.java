package fogline.engine.file;

import static java.util.Objects.requireNonNull;

import fogline.api.io.Decoding;
import fogline.api.io.Piece;
import fogline.api.io.Source;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads files one after another. Each is opened when its turn comes, since opening a pipe may wait for input. */
final class FileSequence implements Source {
    private final FileOrder files;
    private final Decoding decoding;
    private final AtomicLong bytesRead;
    private boolean regular;
    private volatile @Nullable Source current;

    /** @param bytesRead takes how many of the stored bytes have been passed */
    FileSequence(FileOrder files, Decoding decoding, AtomicLong bytesRead) {
        this.files = files;
        this.decoding = decoding;
        this.bytesRead = bytesRead;
    }

    @Override
    public @Nullable Piece next() throws IOException {
        for (; !files.hasEnded(); files.moveOn()) {
            try {
                Source source = current == null ? open(files.current()) : current;
                current = source;
                Piece piece = source.next();
                if (piece != null) {
                    return regular ? placed(piece, files.positions()) : piece;
                }
                close();
            } catch (IOException e) {
                throw FileErrors.reading(files.current().toString(), e);
            }
        }
        return null;
    }

    @Override
    public void close() throws IOException {
        Source source = current;
        current = null;
        if (source != null) {
            source.close();
        }
    }

    private static Piece placed(Piece piece, UnaryOperator<byte[]> positions) {
        return piece.at("", () -> positions.apply(requireNonNull(piece.position())));
    }

    private Source open(Path file) throws IOException {
        String name = file.toString();
        regular = Files.isRegularFile(file);
        if (regular) {
            files.begin();
        }
        InputStream stored = new Counted(regular ? FileRange.whole(file) : new FileInputStream(name));
        try {
            return decoding.open(Gzip.unpacking(name, stored), name, files.context());
        } catch (IOException e) {
            stored.close();
            throw e;
        }
    }

    private final class Counted extends FilterInputStream {
        Counted(InputStream stored) {
            super(stored);
        }

        @Override
        public int read(byte[] into, int from, int length) throws IOException {
            int count = in.read(into, from, length);
            bytesRead.addAndGet(Math.max(0, count));
            return count;
        }

        @Override
        public long skip(long most) throws IOException {
            long count = in.skip(most);
            bytesRead.addAndGet(count);
            return count;
        }
    }
}
