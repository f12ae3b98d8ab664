package fogline.engine.file;

import static java.util.Objects.requireNonNull;

import fogline.api.io.Decoding;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Reads files one after another. Each is opened when its turn comes, since opening a pipe may wait for input. */
final class FileSequence implements Source {
    private final Glob glob;
    private final List<Path> files;
    private final Decoding decoding;
    private final AtomicLong bytesRead;

    /** Filled as the files are opened, so a position can share the part before it. */
    private final ReadPosition.Begun[] begun;

    private ReadContext context;
    private int index;
    private boolean regular;
    private volatile @Nullable Source current;

    /** @param bytesRead takes how many of the stored bytes have been passed */
    FileSequence(Glob glob, Decoding decoding, ReadContext context, AtomicLong bytesRead) throws IOException {
        this.glob = glob;
        this.decoding = decoding;
        this.context = context;
        this.bytesRead = bytesRead;
        byte[] stored = context.position();
        ReadPosition position = stored == null ? null : ReadPosition.read(stored);
        files = position == null ? glob.files() : position.files(glob);
        begun = new ReadPosition.Begun[files.size()];
        if (position != null) {
            position.begun().toArray(begun);
            index = position.begun().size() - 1;
            this.context = context.at(position.within());
        }
        for (Path file : files) {
            if (!Files.isReadable(file)) {
                throw new AccessDeniedException(file.toString());
            }
        }
        bytesRead.set(totalBytes(files.subList(0, index)));
    }

    static long totalBytes(List<Path> files) {
        return files.stream().mapToLong(file -> file.toFile().length()).sum();
    }

    List<Path> files() {
        return files;
    }

    @Override
    public @Nullable Piece next() throws IOException {
        for (; index < files.size(); index++) {
            try {
                Source source = current == null ? open(files.get(index)) : current;
                current = source;
                Piece piece = source.next();
                if (piece != null) {
                    return regular ? placed(piece, index + 1) : piece;
                }
                close();
                context = context.at(null);
            } catch (IOException e) {
                throw FileErrors.reading(files.get(index).toString(), e);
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

    private Piece placed(Piece piece, int count) {
        return piece.at(
                "",
                () -> new ReadPosition(Arrays.asList(begun).subList(0, count), requireNonNull(piece.position()))
                        .bytes());
    }

    private Source open(Path file) throws IOException {
        String name = file.toString();
        regular = Files.isRegularFile(file);
        if (regular) {
            begun[index] = ReadPosition.Begun.of(glob, file);
        }
        InputStream stored = new Counted(regular ? Files.newInputStream(file) : new FileInputStream(name));
        try {
            return decoding.open(Gzip.unpacking(name, stored), name, context);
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
