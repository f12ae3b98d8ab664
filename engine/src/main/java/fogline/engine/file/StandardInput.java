package fogline.engine.file;

import fogline.api.io.Decoding;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads standard input. Its format starts only when asked for a piece, since that may wait for input. */
final class StandardInput implements Source {
    private static final String NAME = "standard input";

    private final Decoding decoding;
    private final ReadContext context;
    private volatile @Nullable Source records;

    StandardInput(Decoding decoding, ReadContext context) {
        this.decoding = decoding;
        this.context = context;
    }

    @Override
    public @Nullable Piece next() throws IOException {
        try {
            Source source =
                    records == null ? decoding.open(new FileInputStream(FileDescriptor.in), NAME, context) : records;
            records = source;
            return source.next();
        } catch (IOException e) {
            throw FileErrors.reading(NAME, e);
        }
    }

    @Override
    public void close() throws IOException {
        Source source = records;
        if (source != null) {
            source.close();
        }
    }
}
