package fogline.connectors.avro;

import fogline.api.io.CannotResume;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.engine.format.Versioned;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.apache.avro.io.Decoder;
import org.apache.avro.io.DecoderFactory;
import org.jspecify.annotations.Nullable;

/** Reads a container file, a block to a piece. A position is a version and the number of records passed. */
final class ContainerSource implements Source {
    private static final int VERSION = 1;

    private final AvroDecoding decoding;
    private final InputStream stored;
    private final InputStream stream;
    private final Decoder numbers;
    private final String name;
    private final ReadContext context;
    private @Nullable Container container;
    private long passed;

    ContainerSource(AvroDecoding decoding, InputStream bytes, String name, ReadContext context) {
        this.decoding = decoding;
        this.stored = bytes;
        this.stream = new BufferedInputStream(bytes);
        this.numbers = DecoderFactory.get().directBinaryDecoder(stream, null);
        this.name = name;
        this.context = context;
    }

    @Override
    public @Nullable Piece next() throws IOException {
        long resumeAt = resumeAt();
        while (hasMore()) {
            if (container == null) {
                container = Container.read(stream, decoding.longest());
                continue;
            }
            long before = passed;
            Piece block = nextBlock(container);
            if (before >= resumeAt) {
                return block;
            } else if (passed > resumeAt) {
                throw changed();
            }
        }
        if (passed < resumeAt) {
            throw changed();
        }
        return null;
    }

    @Override
    public void close() throws IOException {
        stored.close();
    }

    private CannotResume changed() {
        return new CannotResume(name + " has changed since it was last read.");
    }

    private long resumeAt() throws IOException {
        byte[] position = context.position();
        return position == null ? 0 : Versioned.read(VERSION, position).readLong();
    }

    private boolean hasMore() throws IOException {
        stream.mark(1);
        boolean more = stream.read() >= 0;
        stream.reset();
        return more;
    }

    private Piece nextBlock(Container header) throws IOException {
        long count = numbers.readLong();
        byte[] packed = Container.bytes(stream, numbers.readLong(), decoding.longest());
        if (count < 0 || !Arrays.equals(Container.bytes(stream, header.sync().length, Long.MAX_VALUE), header.sync())) {
            throw new IOException("the file is damaged after record " + passed);
        }
        Block block = new Block(decoding, header, packed, name, passed, count, context);
        passed += count;
        long after = passed;
        return block.at("", () -> Versioned.write(VERSION, out -> out.writeLong(after)));
    }
}
