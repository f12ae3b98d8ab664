package fogline.connectors.avro;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.io.EncoderFactory;

/** Makes data with Avro's own writer. */
final class Avros {
    private Avros() {}

    /** Takes the fields as JSON with single quotes. */
    static Schema schema(String fields) {
        return new Schema.Parser()
                .parse(("{'type':'record','name':'Reading','fields':[" + fields + "]}").replace('\'', '"'));
    }

    static GenericRecord record(Schema schema, Object... values) {
        GenericRecord record = new GenericData.Record(schema);
        for (int field = 0; field < values.length; field++) {
            record.put(field, values[field]);
        }
        return record;
    }

    /** A container file with blocks of about 100 bytes. */
    static byte[] file(String codec, Schema schema, List<?> data) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (DataFileWriter<Object> writer = new DataFileWriter<>(new GenericDatumWriter<>(schema))) {
            writer.setCodec(CodecFactory.fromString(codec)).setSyncInterval(100).create(schema, out);
            for (Object datum : data) {
                writer.append(datum);
            }
        }
        return out.toByteArray();
    }

    static byte[] message(int id, GenericRecord record) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(ByteBuffer.allocate(5).put((byte) 0).putInt(id).array());
        new GenericDatumWriter<>(record.getSchema())
                .write(record, EncoderFactory.get().directBinaryEncoder(out, null));
        return out.toByteArray();
    }
}
