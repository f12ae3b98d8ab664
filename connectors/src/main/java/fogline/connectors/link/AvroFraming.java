package fogline.connectors.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Type;
import fogline.api.data.Values;
import fogline.api.step.FieldRef;
import fogline.api.step.Input;
import fogline.connectors.avro.AvroValues;
import fogline.engine.link.Framing;
import fogline.engine.link.Header;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.avro.io.Encoder;
import org.apache.avro.io.EncoderFactory;

/** Writes messages as their {@link Envelope} says, but for the prefix that names the schema. */
public final class AvroFraming implements Framing {
    /** The most bytes in one record. */
    public static final int LARGEST = 16 << 20;

    private final List<FieldRef> fields;
    private final boolean timed;
    private final byte[] source;

    public AvroFraming(Input input, List<FieldRef> fields) {
        this.fields = fields;
        this.timed = input.schema().time() != null;
        this.source = input.name().getBytes(UTF_8);
    }

    @Override
    public String layout() {
        return Envelope.checksum(fields.stream().map(FieldRef::field).toList()) + (timed ? " timed" : "");
    }

    @Override
    public int largest() {
        return LARGEST;
    }

    @Override
    public byte[] records(Batch batch) {
        Column[] columns = new Column[fields.size()];
        Type[] types = new Type[fields.size()];
        for (int field = 0; field < columns.length; field++) {
            columns[field] = fields.get(field).in(batch);
            types[field] = fields.get(field).type();
        }
        return encoded(batch.size() * (columns.length + 1) * 10, out -> {
            for (int row = 0; row < batch.size(); row++) {
                if (timed) {
                    out.writeLong(batch.times()[row]);
                }
                for (int field = 0; field < columns.length; field++) {
                    AvroValues.EXACT.write(types[field], columns[field], row, out);
                }
            }
        });
    }

    @Override
    public byte[] message(Header header, byte[] records) {
        return encoded(records.length + source.length + 64, out -> {
            out.writeLong(header.run());
            out.writeInt(header.edition());
            out.writeLong(header.first());
            out.writeLong(header.watermark());
            out.writeBoolean(header.idle());
            out.writeLong(Values.now());
            out.writeBytes(source);
            out.setItemCount(header.count());
            out.writeFixed(records);
            out.writeArrayEnd();
        });
    }

    private interface Content {
        void write(Encoder out) throws IOException;
    }

    private static byte[] encoded(int expectedBytes, Content content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(expectedBytes);
        Encoder out = EncoderFactory.get().binaryEncoder(bytes, null);
        try {
            content.write(out);
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
