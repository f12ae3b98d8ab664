package fogline.connectors.avro;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.engine.value.BadValue;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.Decoder;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.Encoder;
import org.apache.avro.io.EncoderFactory;

/**
 * What the header of a container file says. Blocks are found here and not by Avro's reader, which takes a file that
 * is cut short for a whole one, trusts every length, and unpacks on the reading thread.
 *
 * @param sync the marker after the header and after each block
 */
record Container(Schema schema, String codec, byte[] sync) {
    static Container read(InputStream stream, long longest) throws IOException {
        Decoder in = DecoderFactory.get().directBinaryDecoder(stream, null);
        if (!Arrays.equals(bytes(stream, DataFileConstants.MAGIC.length, Long.MAX_VALUE), DataFileConstants.MAGIC)) {
            throw new IOException("the file is not an Avro container, which starts with \"Obj\"");
        }
        Map<String, String> said = new HashMap<>();
        try {
            for (long count = in.readMapStart(); count > 0; count = in.mapNext()) {
                for (long entry = 0; entry < count; entry++) {
                    String key = new String(bytes(stream, in.readLong(), longest), UTF_8);
                    said.put(key, new String(bytes(stream, in.readLong(), longest), UTF_8));
                }
            }
            String codec = said.getOrDefault(DataFileConstants.CODEC, DataFileConstants.NULL_CODEC);
            if (!AvroOptions.CODECS.contains(codec)) {
                throw new IOException("the file is packed with \"" + codec + "\", which is none of Avro's codecs");
            }
            Schema schema = Schemas.parse(Schemas.parser(), said.getOrDefault(DataFileConstants.SCHEMA, ""));
            return new Container(schema, codec, bytes(stream, DataFileConstants.SYNC_SIZE, Long.MAX_VALUE));
        } catch (BadValue | AvroRuntimeException | UnsupportedOperationException e) {
            throw new IOException("the file's header is damaged: " + e.getMessage(), e);
        }
    }

    static byte[] bytes(InputStream stream, long length, long longest) throws IOException {
        if (length < 0 || length > longest) {
            throw new IOException(
                    "the file has a part of " + length + " bytes. It is damaged, or else needs a larger max_record");
        }
        byte[] bytes = stream.readNBytes((int) length);
        if (bytes.length < length) {
            throw new EOFException();
        }
        return bytes;
    }

    /** Starts a file with this header. */
    DataFileWriter<Object> writer(OutputStream out) throws IOException {
        return new DataFileWriter<>(new GenericDatumWriter<>(schema))
                .setCodec(CodecFactory.fromString(codec))
                .create(schema, out, sync);
    }

    /** The data of one block. Avro lends its codecs only to a file, so the block is made into one. */
    ByteBuffer unpack(byte[] block) throws IOException {
        if (codec.equals(DataFileConstants.NULL_CODEC)) {
            return ByteBuffer.wrap(block);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream(block.length + 256);
        new Container(Schema.create(Schema.Type.NULL), codec, sync).writer(file).close();
        Encoder out = EncoderFactory.get().directBinaryEncoder(file, null);
        out.writeLong(1);
        out.writeBytes(block);
        out.writeFixed(sync);
        try (DataFileStream<Object> in =
                new DataFileStream<>(new ByteArrayInputStream(file.toByteArray()), new GenericDatumReader<>())) {
            return in.nextBlock();
        } catch (AvroRuntimeException
                | NoSuchElementException
                | IllegalArgumentException
                | IndexOutOfBoundsException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
