package fogline.engine.value;

import fogline.api.data.Batch;
import fogline.api.data.Schema;
import fogline.api.data.Type;

/** Writes the records of one schema as JSON objects. Threads may share it. */
public final class JsonObjects {
    private final Type[] types;

    /** What stands before each value, such as {@code ,"temp":}. */
    private final byte[][] keys;

    public JsonObjects(Schema schema) {
        types = new Type[schema.size()];
        keys = new byte[schema.size()][];
        for (int field = 0; field < keys.length; field++) {
            ByteSink key = new ByteSink(32);
            key.put(field == 0 ? '{' : ',');
            JsonValues.writeString(schema.field(field).name(), key);
            key.put(':');
            keys[field] = key.toArray();
            types[field] = schema.field(field).type();
        }
    }

    public void write(Batch batch, int row, ByteSink sink) {
        if (keys.length == 0) {
            sink.put('{');
        }
        for (int field = 0; field < keys.length; field++) {
            sink.put(keys[field]);
            JsonValues.write(types[field], batch.column(field), row, sink);
        }
        sink.put('}');
    }
}
