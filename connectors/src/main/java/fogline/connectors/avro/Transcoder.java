package fogline.connectors.avro;

import fogline.engine.format.Chunker;
import fogline.engine.format.JsonSyntax;
import fogline.engine.value.BadValue;
import fogline.engine.value.ByteSink;
import fogline.engine.value.JsonValues;
import fogline.engine.value.Numbers;
import java.io.EOFException;
import java.io.IOException;
import java.time.DateTimeException;
import java.util.List;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Schema;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;

/** Turns Avro's binary data into JSON of plain values. No length in the data is trusted. For one thread. */
final class Transcoder {
    private final BinaryDecoder in;
    private final long longest;
    private final ByteSink json = new ByteSink(256);

    /** @param longest the most JSON that one record may give */
    Transcoder(byte[] bytes, int from, int to, long longest) {
        this.in = DecoderFactory.get().binaryDecoder(bytes, from, to - from, null);
        this.longest = longest;
    }

    int remaining() {
        return in.remainingBytes();
    }

    /**
     * The next datum, as a JSON object.
     *
     * @throws BadValue if it does not fit the schema; nothing after it can then be read
     */
    byte[] record(Schema writer, Expectation expected) {
        json.resize(0);
        try {
            Schema schema = branch(writer);
            json.put('{');
            if (schema.getType() == Schema.Type.RECORD) {
                Expectation.Members members = expected.membersOf(schema);
                for (Schema.Field field : schema.getFields()) {
                    json.put(members.keys().get(field.pos()));
                    member(branch(field.schema()), members.numbers().get(field.pos()));
                }
                json.put(members.defaults());
            } else {
                key(Schemas.VALUE);
                member(schema, false);
            }
            close('}');
            return json.toArray();
        } catch (EOFException e) {
            throw new BadValue("the Avro data is cut short, or was written with another schema");
        } catch (IOException
                | AvroRuntimeException
                | DateTimeException
                | ArithmeticException
                | IllegalArgumentException e) {
            throw new BadValue("the Avro data does not fit its schema: " + e.getMessage());
        }
    }

    /** The next datum, as any JSON value. */
    byte[] value(Schema schema) throws IOException {
        json.resize(0);
        value(schema, 1);
        return json.toArray();
    }

    private void member(Schema schema, boolean asNumber) throws IOException {
        if (asNumber && (schema.getType() == Schema.Type.LONG || schema.getType() == Schema.Type.INT)) {
            Numbers.write(in.readLong(), json);
        } else {
            value(schema, 1);
        }
        json.put(',');
    }

    private void value(Schema schema, int depth) throws IOException {
        if (json.size() > longest) {
            throw new BadValue(Chunker.tooLong(longest));
        }
        switch (schema.getType()) {
            case NULL -> json.put("null");
            case BOOLEAN -> json.put(in.readBoolean() ? "true" : "false");
            case INT -> LogicalValues.write(schema, in.readInt(), json);
            case LONG -> LogicalValues.write(schema, in.readLong(), json);
            // By way of its text, so that 0.1 stays 0.1.
            case FLOAT -> number(Double.parseDouble(Float.toString(in.readFloat())));
            case DOUBLE -> number(in.readDouble());
            case STRING -> string();
            case ENUM -> JsonValues.writeString(choose(schema.getEnumSymbols()), json);
            case BYTES -> LogicalValues.write(schema, bytes(in.readLong()), json);
            case FIXED -> LogicalValues.write(schema, bytes(schema.getFixedSize()), json);
            case UNION -> value(branch(schema), depth);
            case RECORD -> object(schema, depth);
            case ARRAY, MAP -> collection(schema, depth);
        }
    }

    private void object(Schema schema, int depth) throws IOException {
        JsonSyntax.checkDepth(depth);
        json.put('{');
        for (Schema.Field field : schema.getFields()) {
            key(field.name());
            value(field.schema(), depth + 1);
            json.put(',');
        }
        close('}');
    }

    /** Items come in blocks. A negative count is followed by the block's size. */
    private void collection(Schema schema, int depth) throws IOException {
        JsonSyntax.checkDepth(depth);
        boolean isMap = schema.getType() == Schema.Type.MAP;
        json.put(isMap ? '{' : '[');
        for (long count = in.readLong(); count != 0; count = in.readLong()) {
            if (count < 0) {
                in.readLong();
            }
            for (long left = Math.absExact(count); left > 0; left--) {
                if (isMap) {
                    string();
                    json.put(':');
                }
                value(isMap ? schema.getValueType() : schema.getElementType(), depth + 1);
                json.put(',');
            }
        }
        close(isMap ? '}' : ']');
    }

    private void key(String name) {
        JsonValues.writeString(name, json);
        json.put(':');
    }

    /** The bracket takes the place of the last comma. */
    private void close(char bracket) {
        json.resize(json.bytes()[json.size() - 1] == ',' ? json.size() - 1 : json.size());
        json.put(bracket);
    }

    private void number(double value) {
        if (Double.isFinite(value)) {
            Numbers.write(value, json);
        } else if (Double.isNaN(value)) {
            json.put("null");
        } else {
            JsonValues.writeString(Double.toString(value), json);
        }
    }

    private void string() throws IOException {
        byte[] text = bytes(in.readLong());
        JsonValues.writeString(text, 0, text.length, json);
    }

    private byte[] bytes(long length) throws IOException {
        if (length < 0 || length > remaining()) {
            throw new EOFException();
        }
        byte[] bytes = new byte[(int) length];
        in.readFixed(bytes);
        return bytes;
    }

    private Schema branch(Schema schema) throws IOException {
        return schema.isUnion() ? choose(schema.getTypes()) : schema;
    }

    private <T> T choose(List<T> choices) throws IOException {
        int index = in.readInt();
        if (index < 0 || index >= choices.size()) {
            throw new IOException("a union or enum has no choice " + index);
        }
        return choices.get(index);
    }
}
