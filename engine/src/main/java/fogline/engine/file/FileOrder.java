package fogline.engine.file;

import fogline.api.io.ReadContext;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** The files of a glob in their order, and how far through them a source has come. */
final class FileOrder {
    private final Glob glob;
    private final List<Path> files;

    /** Filled as the files are begun, so a position can share the part before it. */
    private final ReadPosition.Begun[] begun;

    private ReadContext context;
    private int index;

    FileOrder(Glob glob, ReadContext context) throws IOException {
        this.glob = glob;
        this.context = context;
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
    }

    static long totalBytes(List<Path> files) {
        return files.stream().mapToLong(file -> file.toFile().length()).sum();
    }

    List<Path> files() {
        return files;
    }

    /** The size of the files before the current one. */
    long bytesPassed() {
        return totalBytes(files.subList(0, index));
    }

    boolean hasEnded() {
        return index == files.size();
    }

    Path current() {
        return files.get(index);
    }

    /** With the position in the current file. */
    ReadContext context() {
        return context;
    }

    /** Notes what the current file is like. */
    ReadPosition.Begun begin() throws IOException {
        begun[index] = ReadPosition.Begun.of(glob, current());
        return begun[index];
    }

    /** Turns positions within the current file into those of the whole source. */
    UnaryOperator<byte[]> positions() {
        List<ReadPosition.Begun> soFar = Arrays.asList(begun).subList(0, index + 1);
        return within -> new ReadPosition(soFar, within).bytes();
    }

    void moveOn() {
        index++;
        context = context.at(null);
    }
}
