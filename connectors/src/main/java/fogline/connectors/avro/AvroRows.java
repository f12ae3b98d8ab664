package fogline.connectors.avro;

import fogline.api.data.ArrayColumn;
import fogline.api.data.Batch;
import fogline.api.data.BooleanColumn;
import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.DoubleColumn;
import fogline.api.data.Field;
import fogline.api.data.LongColumn;
import fogline.api.data.Type;
import fogline.api.option.FlowException;
import fogline.api.option.Mistakes;
import fogline.api.option.Options;
import java.io.IOException;
import java.util.List;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.JsonProperties;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.io.Encoder;

/** The Avro schema for some fields, and their rows in its binary form. Threads may share it. */
final class AvroRows {
    private final List<Field> fields;
    private final LogicalType timestamps;
    private final long nanosPerUnit;
    private final Schema schema;

    AvroRows(Options options, List<Field> fields) {
        this.fields = fields;
        String unit = options.get(AvroOptions.TIME_UNIT);
        timestamps = switch (unit) {
            case "ms" -> LogicalTypes.timestampMillis();
            case "us" -> LogicalTypes.timestampMicros();
            default -> LogicalTypes.timestampNanos();
        };
        nanosPerUnit = switch (unit) {
            case "ms" -> 1_000_000;
            case "us" -> 1_000;
            default -> 1;
        };
        Mistakes mistakes = new Mistakes();
        for (Field field : fields) {
            if (!AvroOptions.isName(field.name())) {
                mistakes.add(
                        options.place(),
                        "Avro cannot name a field \"" + field.name()
                                + "\": it takes letters, digits and _, with no digit first. Rename it with select.");
            }
        }
        mistakes.throwIfAny();
        List<Schema.Field> written = fields.stream()
                .map(field -> new Schema.Field(field.name(), nullable(field.type()), null, JsonProperties.NULL_VALUE))
                .toList();
        try {
            schema = Schema.createRecord(options.get(AvroOptions.RECORD_NAME), null, null, false, written);
        } catch (AvroRuntimeException e) {
            throw new FlowException(
                    options.place(AvroOptions.RECORD_NAME), "a record cannot have the name of one of Avro's types.");
        }
    }

    Schema schema() {
        return schema;
    }

    void write(Batch batch, int row, Encoder out) throws IOException {
        for (int field = 0; field < fields.size(); field++) {
            write(fields.get(field).type(), batch.column(field), row, out);
        }
    }

    private Schema nullable(Type type) {
        return Schema.createUnion(
                Schema.create(Schema.Type.NULL),
                switch (type.kind()) {
                    case BOOLEAN -> Schema.create(Schema.Type.BOOLEAN);
                    case LONG -> Schema.create(Schema.Type.LONG);
                    case DOUBLE -> Schema.create(Schema.Type.DOUBLE);
                    case TIMESTAMP -> timestamps.addToSchema(Schema.create(Schema.Type.LONG));
                    case STRING, JSON, NULL -> Schema.create(Schema.Type.STRING);
                    case BYTES -> Schema.create(Schema.Type.BYTES);
                    case ARRAY -> Schema.createArray(nullable(type.elementType()));
                });
    }

    private void write(Type type, Column column, int row, Encoder out) throws IOException {
        if (column.isNull(row)) {
            out.writeIndex(0);
            return;
        }
        out.writeIndex(1);
        switch (type.kind()) {
            case BOOLEAN -> out.writeBoolean(((BooleanColumn) column).values()[row]);
            case LONG -> out.writeLong(((LongColumn) column).values()[row]);
            case DOUBLE -> out.writeDouble(((DoubleColumn) column).values()[row]);
            case TIMESTAMP -> out.writeLong(Math.floorDiv(((LongColumn) column).values()[row], nanosPerUnit));
            case STRING, JSON, BYTES, NULL -> {
                BytesColumn bytes = (BytesColumn) column;
                out.writeBytes(bytes.bytes(), bytes.start(row), bytes.end(row) - bytes.start(row));
            }
            case ARRAY -> writeArray(type.elementType(), (ArrayColumn) column, row, out);
        }
    }

    private void writeArray(Type element, ArrayColumn arrays, int row, Encoder out) throws IOException {
        out.writeArrayStart();
        out.setItemCount(arrays.end(row) - arrays.start(row));
        for (int index = arrays.start(row); index < arrays.end(row); index++) {
            out.startItem();
            write(element, arrays.elements(), index, out);
        }
        out.writeArrayEnd();
    }
}
