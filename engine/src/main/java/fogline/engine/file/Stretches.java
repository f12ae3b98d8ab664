package fogline.engine.file;

import static java.util.Objects.requireNonNull;

import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.api.io.SourcePlan;
import fogline.engine.format.Divisible;
import fogline.engine.format.TextPosition;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A source of files, as several nodes read it: one cuts the files into stretches, and any may read those. */
public final class Stretches {
    private final Glob glob;
    private final Divisible decoding;

    private Stretches(Glob glob, Divisible decoding) {
        this.glob = glob;
        this.decoding = decoding;
    }

    /** Empty unless the source reads files to their ends, in a format that can be cut. */
    public static Optional<Stretches> of(SourcePlan source) {
        return source instanceof FileInput input
                        && !input.isLive()
                        && input.glob != null
                        && input.decoding instanceof Divisible divisible
                        && divisible.isDivisible()
                ? Optional.of(new Stretches(input.glob, divisible))
                : Optional.empty();
    }

    static boolean isPlain(Path file) {
        return Files.isRegularFile(file) && !Gzip.isPacked(file.toString());
    }

    /** Whether this node has the files, and can read each from any offset. */
    public boolean canBeCutHere() {
        try {
            return !glob.isDevice() && glob.files().stream().allMatch(Stretches::isPlain);
        } catch (IOException reportedOnOpening) {
            return false;
        }
    }

    /** The same source, with the same positions, whose pieces are made from stretches. */
    public SourcePlan readBy(Function<Cutter, Source> reader) {
        return new FileInput(glob, decoding, false) {
            @Override
            Source read(FileOrder files, AtomicLong bytesRead) {
                return reader.apply(new Cutter(files, Stretches.this.decoding, bytesRead));
            }
        };
    }

    /** Whether this node's file is the one that another node has cut. */
    public boolean sees(Stretch stretch) {
        Path path = pathOf(stretch);
        try {
            return glob.matches(path) && isPlain(path) && stretch.file.isSameAs(path);
        } catch (IOException e) {
            return false;
        }
    }

    /** Decodes a stretch, and gives where its last piece ended; null if it has none. */
    public @Nullable TextPosition read(Stretch stretch, ReadContext context, Piece.Decoded into) throws IOException {
        ReadContext placed = context.at(stretch.position.length == 0 ? null : stretch.position);
        try (InputStream bytes = new FileRange(pathOf(stretch), 0, stretch.end, Integer.MAX_VALUE)
                        .knownToHave(stretch.file.content().length());
                Source source = decoding.open(bytes, stretch.name(), placed)) {
            Piece last = null;
            for (Piece piece = source.next(); piece != null; piece = source.next()) {
                piece.decode(into);
                last = piece;
            }
            return last == null ? null : decoding.placeOf(requireNonNull(last.position()));
        } catch (IOException e) {
            throw FileErrors.reading(stretch.name(), e);
        }
    }

    private Path pathOf(Stretch stretch) {
        return glob.folder().resolve(stretch.file.name());
    }
}
