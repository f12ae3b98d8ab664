package fogline.engine.file;

import fogline.api.data.Field;
import fogline.api.io.Decoding;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.api.io.SourcePlan;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Reads files one after another, or standard input. */
final class FileInput implements SourcePlan {
    private static final int GZIP_BUFFER = 64 << 10;

    private final @Nullable Glob glob;
    private final Decoding decoding;
    private final boolean live;
    private final AtomicLong bytesRead = new AtomicLong();
    private volatile List<Path> opened = List.of();
    private volatile long totalBytes;

    /** Takes no glob for standard input. */
    FileInput(@Nullable Glob glob, Decoding decoding, boolean live) {
        this.glob = glob;
        this.decoding = decoding;
        this.live = live;
    }

    @Override
    public List<Field> fields() {
        return decoding.fields();
    }

    @Override
    public boolean isLive() {
        return live;
    }

    @Override
    public Source open(ReadContext context) throws IOException {
        if (glob == null) {
            return new Streams(
                    List.of(() -> decoding.open(new FileInputStream(FileDescriptor.in), "standard input", context)));
        }
        opened = glob.files();
        List<Opener> streams = new ArrayList<>();
        for (Path file : opened) {
            if (!Files.isReadable(file)) {
                throw new AccessDeniedException(file.toString());
            }
            streams.add(() -> open(file, context));
        }
        bytesRead.set(0);
        totalBytes = opened.stream().mapToLong(file -> file.toFile().length()).sum();
        return new Streams(streams);
    }

    @Override
    public List<Path> files() {
        return opened;
    }

    @Override
    public double progress() {
        return totalBytes == 0 ? Double.NaN : Math.min(1, bytesRead.doubleValue() / totalBytes);
    }

    @Override
    public List<String> warnings() {
        return decoding.warnings();
    }

    private Source open(Path file, ReadContext context) throws IOException {
        String name = file.toString();
        InputStream stored =
                new Counted(Files.isRegularFile(file) ? Files.newInputStream(file) : new FileInputStream(name));
        try {
            return decoding.open(
                    FileConnector.isGzip(name) ? new GZIPInputStream(stored, GZIP_BUFFER) : stored, name, context);
        } catch (IOException e) {
            stored.close();
            throw e;
        }
    }

    private interface Opener {
        Source open() throws IOException;
    }

    /** Opens each stream when its turn comes, on the source's own thread, since opening may wait for input. */
    private final class Streams implements Source {
        private final List<Opener> streams;
        private int position;
        private volatile @Nullable Source current;

        Streams(List<Opener> streams) {
            this.streams = streams;
        }

        @Override
        public @Nullable Piece next() throws IOException {
            for (; position < streams.size(); position++) {
                try {
                    Source source = current == null ? streams.get(position).open() : current;
                    current = source;
                    Piece piece = source.next();
                    if (piece != null) {
                        return piece;
                    }
                    close();
                } catch (IOException e) {
                    String name = glob == null
                            ? "standard input"
                            : opened.get(position).toString();
                    throw FileErrors.naming(
                            name, e instanceof EOFException ? new IOException("the file is cut short", e) : e);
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
    }

    @Override
    public boolean canResume() {
        return false;
    }
}
