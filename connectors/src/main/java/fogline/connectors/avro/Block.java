package fogline.connectors.avro;

import fogline.api.data.Values;
import fogline.api.io.Message;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.engine.value.BadValue;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * One block of a container file.
 *
 * @param before how many records the file has before it
 */
record Block(
        AvroDecoding decoding,
        Container container,
        byte[] packed,
        String name,
        long before,
        long count,
        ReadContext context)
        implements Piece {
    private static final byte[] NO_KEY = new byte[0];

    @Override
    public long bytesHeld() {
        return packed.length;
    }

    /** Nothing shows where a record starts, so damage costs the rest of the block. That is kept as one reject. */
    @Override
    public void decode(Decoded into) {
        Records records = new Records(decoding.json(), context, into);
        long received = Values.now();
        long read = 0;
        try {
            ByteBuffer bytes = container.unpack(packed);
            int start = bytes.arrayOffset() + bytes.position();
            Transcoder data = new Transcoder(bytes.array(), start, start + bytes.remaining(), decoding.longest());
            for (; read < count; read++) {
                byte[] json = data.record(container.schema(), decoding.expected());
                records.add(new Message(json, "", NO_KEY, received, name, before + read + 1));
            }
            if (data.remaining() > 0) {
                into.reject(
                        name + ":" + (before + count),
                        packed,
                        "the block that ends here is damaged: it goes on after its last record");
            }
        } catch (IOException | BadValue e) {
            into.reject(
                    name + ":" + (before + read + 1),
                    packed,
                    "the block is damaged, so records " + (before + read + 1) + " to " + (before + count)
                            + " cannot be read: " + e.getMessage());
        }
        records.flush();
    }
}
