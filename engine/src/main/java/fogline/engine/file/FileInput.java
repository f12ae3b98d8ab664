package fogline.engine.file;

import fogline.api.io.Decoding;
import fogline.api.io.DecodingSourcePlan;
import fogline.api.io.ReadContext;
import fogline.api.io.Repeats;
import fogline.api.io.Source;
import fogline.engine.endpoint.Pulsing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A checked source that reads files to their ends, or standard input. */
class FileInput implements DecodingSourcePlan {
    final @Nullable Glob glob;
    final Decoding decoding;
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
    public Decoding decoding() {
        return decoding;
    }

    @Override
    public Repeats repeats() {
        // A file that appears among several would change their order.
        return glob != null && canResume() && !glob.hasWildcards() ? Repeats.RECORDS : Repeats.NOTHING;
    }

    @Override
    public boolean isLive() {
        return live;
    }

    @Override
    public boolean canResume() {
        return glob != null && !glob.isDevice();
    }

    @Override
    public Source open(ReadContext context) throws IOException {
        Source source = glob == null ? new StandardInput(decoding, context) : open(glob, context);
        return live ? Pulsing.around(source) : source;
    }

    @Override
    public void requireFiles(byte[] position) throws IOException {
        if (glob != null) {
            ReadPosition.read(position).files(glob);
        }
    }

    @Override
    public List<Path> files() {
        Path redirected = Path.of("/dev/stdin");
        return glob == null && Files.isRegularFile(redirected) ? List.of(redirected) : opened;
    }

    @Override
    public boolean wouldRead(Path file) {
        return glob != null && glob.matches(file);
    }

    @Override
    public double progress() {
        return totalBytes == 0 ? Double.NaN : Math.min(1, bytesRead.doubleValue() / totalBytes);
    }

    private Source open(Glob files, ReadContext context) throws IOException {
        FileOrder order = new FileOrder(files, context);
        opened = order.files();
        totalBytes = FileOrder.totalBytes(opened);
        bytesRead.set(order.bytesPassed());
        return read(order, bytesRead);
    }

    /** Reads the files, and counts the stored bytes that it passes. */
    Source read(FileOrder files, AtomicLong passed) {
        return new FileSequence(files, decoding, passed);
    }
}
