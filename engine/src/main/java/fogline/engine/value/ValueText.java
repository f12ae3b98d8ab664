package fogline.engine.value;

import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.DoubleColumn;
import fogline.api.data.LongColumn;
import fogline.api.data.Type;
import java.util.Arrays;
import java.util.Base64;

/** Values as plain text: as in JSON, but a string, timestamp or Base64 has no quotes, and NULL is nothing at all. */
public final class ValueText {
    private ValueText() {}

    public static String of(Type type, Column column, int row) {
        ByteSink sink = new ByteSink(32);
        write(type, column, row, sink);
        return sink.toString();
    }

    public static void write(Type type, Column column, int row, ByteSink sink) {
        if (column.isNull(row)) {
            return;
        }
        switch (type.kind()) {
            case STRING -> {
                BytesColumn strings = (BytesColumn) column;
                sink.put(strings.bytes(), strings.start(row), strings.end(row));
            }
            case DOUBLE -> Numbers.write(((DoubleColumn) column).values()[row], sink);
            case TIMESTAMP -> Timestamps.write(((LongColumn) column).values()[row], sink);
            case BYTES -> writeBase64((BytesColumn) column, row, sink);
            default -> JsonValues.write(type, column, row, sink);
        }
    }

    private static void writeBase64(BytesColumn column, int row, ByteSink sink) {
        sink.put(Base64.getEncoder().encode(Arrays.copyOfRange(column.bytes(), column.start(row), column.end(row))));
    }
}
