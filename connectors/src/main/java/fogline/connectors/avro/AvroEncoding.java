package fogline.connectors.avro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fogline.api.data.Batch;
import fogline.api.data.Schema;
import fogline.api.io.Encoding;
import fogline.api.option.Options;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.UUID;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.io.Encoder;
import org.apache.avro.io.EncoderFactory;
import org.jspecify.annotations.Nullable;

/** Writes a container file, with each batch as whole blocks, or messages in the wire format. */
final class AvroEncoding implements Encoding {
    private final AvroRows rows;
    private final Container container;
    private final Optional<Subject> subject;
    private volatile byte @Nullable [] prefix;

    private record Subject(Registry registry, String name) {}

    private AvroEncoding(Options options, Schema schema) {
        subject = AvroOptions.registry(options).map(registry -> new Subject(registry, AvroOptions.subject(options)));
        rows = new AvroRows(options, schema.fields());
        container = new Container(
                rows.schema(),
                options.get(AvroOptions.CODEC),
                sync(rows.schema().toString()));
    }

    static Encoding of(Options options, Schema schema) {
        return new AvroEncoding(options, schema);
    }

    @Override
    public byte[] header() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            container.writer(out).close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    @Override
    public ByteBuffer encode(Batch batch) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (DataFileWriter<Object> writer = container.writer(out)) {
            writer.flush();
            // Only the blocks are wanted, and not the header before them.
            out.reset();
            ByteArrayOutputStream datum = new ByteArrayOutputStream();
            Encoder encoder = EncoderFactory.get().binaryEncoder(datum, null);
            for (int row = 0; row < batch.size(); row++) {
                rows.write(batch, row, encoder);
                encoder.flush();
                writer.appendEncoded(ByteBuffer.wrap(datum.toByteArray()));
                datum.reset();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return ByteBuffer.wrap(out.toByteArray());
    }

    @Override
    public boolean isText() {
        return false;
    }

    @Override
    public void prepareMessages() throws IOException {
        if (prefix == null) {
            Subject under = subject.orElseThrow(() -> new IOException(AvroOptions.NEEDS_REGISTRY));
            prefix = WireFormat.prefix(under.registry().register(under.name(), rows.schema()));
        }
    }

    @Override
    public byte[] message(Batch batch, int row) {
        ByteArrayOutputStream out = new ByteArrayOutputStream(128);
        out.writeBytes(requireNonNull(prefix, "the schema is not registered yet"));
        try {
            rows.write(batch, row, EncoderFactory.get().directBinaryEncoder(out, null));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    /** The marker follows from the schema, so that a later run can go on with the file. */
    private static byte[] sync(String schema) {
        UUID hash = UUID.nameUUIDFromBytes(schema.getBytes(UTF_8));
        return ByteBuffer.allocate(DataFileConstants.SYNC_SIZE)
                .putLong(hash.getMostSignificantBits())
                .putLong(hash.getLeastSignificantBits())
                .array();
    }
}
