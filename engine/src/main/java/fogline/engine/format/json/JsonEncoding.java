package fogline.engine.format.json;

import fogline.api.data.Batch;
import fogline.api.data.Schema;
import fogline.api.io.Encoding;
import fogline.engine.value.ByteSink;
import fogline.engine.value.JsonObjects;
import fogline.engine.value.RowWriter;
import java.nio.ByteBuffer;

/** Writes records as JSON objects, each on a line of its own. */
public abstract class JsonEncoding implements Encoding, RowWriter {
    final JsonObjects objects;

    private JsonEncoding(Schema schema) {
        objects = new JsonObjects(schema);
    }

    /** JSON Lines. */
    public static Encoding lines(Schema schema) {
        return new Lines(schema);
    }

    /** One array. */
    public static Encoding array(Schema schema) {
        return new Elements(schema);
    }

    @Override
    public ByteBuffer encode(Batch batch) {
        return writeAll(batch);
    }

    @Override
    public byte[] message(Batch batch, int row) {
        ByteSink sink = new ByteSink(256);
        objects.write(batch, row, sink);
        return sink.toArray();
    }

    private static final class Lines extends JsonEncoding {
        Lines(Schema schema) {
            super(schema);
        }

        @Override
        public void write(Batch batch, int row, ByteSink sink) {
            objects.write(batch, row, sink);
            sink.put('\n');
        }
    }

    private static final class Elements extends JsonEncoding {
        Elements(Schema schema) {
            super(schema);
        }

        @Override
        public void write(Batch batch, int row, ByteSink sink) {
            if (row > 0) {
                sink.put(',');
            }
            sink.put('\n');
            objects.write(batch, row, sink);
        }

        @Override
        public byte[] header() {
            return new byte[] {'['};
        }

        @Override
        public byte[] separator() {
            return new byte[] {','};
        }

        @Override
        public byte[] footer() {
            return new byte[] {'\n', ']', '\n'};
        }
    }
}
