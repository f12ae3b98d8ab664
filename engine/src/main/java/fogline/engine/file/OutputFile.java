package fogline.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.io.Encoding;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** One file of a sink. It may be closed between writes, and then opens again at its end. */
final class OutputFile implements Closeable {
    private static final int GZIP_BUFFER = 64 << 10;

    private final Path path;
    private final Framing framing;
    private @Nullable OutputStream out;

    OutputFile(Path path, Encoding encoding, boolean append) throws IOException {
        this.path = path;
        boolean continues = append && Files.isRegularFile(path) && Files.size(path) > 0;
        framing = new Framing(encoding, continues);
        if (continues) {
            checkHeader(encoding.header());
            endLastLine();
        } else {
            Files.createDirectories(path.toAbsolutePath().resolveSibling(""));
            out = open(StandardOpenOption.TRUNCATE_EXISTING);
        }
    }

    /** Whether it is a pipe, a terminal or the like, which holds nothing that could be lost. */
    static boolean isDevice(Path path) {
        return path.startsWith("/dev/fd")
                || path.startsWith("/dev/stdout")
                || path.startsWith("/dev/stderr")
                || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
    }

    void write(ByteBuffer batch) throws IOException {
        try {
            framing.write(batch, stream());
        } catch (IOException e) {
            throw FileErrors.naming(path.toString(), e);
        }
    }

    void finish() throws IOException {
        try {
            framing.finish(stream());
            close();
        } catch (IOException e) {
            throw FileErrors.naming(path.toString(), e);
        }
    }

    @Override
    public void close() throws IOException {
        OutputStream closing = out;
        out = null;
        if (closing != null) {
            closing.close();
        }
    }

    private OutputStream stream() throws IOException {
        if (out == null) {
            out = open(StandardOpenOption.APPEND);
        }
        return out;
    }

    private OutputStream open(StandardOpenOption where) throws IOException {
        OutputStream stored = Files.newOutputStream(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE, where);
        return FileConnector.isGzip(path.toString()) ? new GZIPOutputStream(stored, GZIP_BUFFER, true) : stored;
    }

    private void checkHeader(byte[] header) throws IOException {
        try (InputStream stored = Files.newInputStream(path);
                InputStream in = FileConnector.isGzip(path.toString()) ? new GZIPInputStream(stored) : stored) {
            if (!Arrays.equals(in.readNBytes(header.length), header)) {
                throw new IOException(path + " cannot be appended to, since it does not start with this flow's header: "
                        + new String(header, UTF_8).strip());
            }
        }
    }

    /** Otherwise the first new record would run into the last old one. */
    private void endLastLine() throws IOException {
        if (FileConnector.isGzip(path.toString())) {
            return;
        }
        try (InputStream in = Files.newInputStream(path)) {
            in.skipNBytes(Files.size(path) - 1);
            if (in.read() != '\n') {
                stream().write('\n');
            }
        }
    }
}
