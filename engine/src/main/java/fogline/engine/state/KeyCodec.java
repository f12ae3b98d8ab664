package fogline.engine.state;

import fogline.api.data.ArrayColumn;
import fogline.api.data.BooleanColumn;
import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.DoubleColumn;
import fogline.api.data.LongColumn;
import fogline.api.data.Type;
import fogline.engine.value.ByteSink;
import java.nio.ByteBuffer;
import java.util.List;

/** Turns each row of some columns into one string of bytes, and back. Equal keys, and only they, get equal bytes. */
public final class KeyCodec {
    private static final byte NULL = -1;
    private static final byte WIDE = -2;

    private final List<Type> types;
    private final boolean plainBytes;

    public KeyCodec(List<Type> types) {
        this.types = List.copyOf(types);
        this.plainBytes = types.size() == 1 && ColumnBuilder.of(types.get(0), 0) instanceof BytesColumn.Builder;
    }

    public BytesColumn encode(Column[] columns, int rows) {
        if (plainBytes) {
            return columns[0] instanceof BytesColumn bytes
                    ? bytes
                    : new BytesColumn(rows, new byte[0], new int[rows + 1], columns[0].nulls());
        }
        ByteSink encoded = new ByteSink(12 * rows * columns.length);
        int[] offsets = new int[rows + 1];
        for (int row = 0; row < rows; row++) {
            for (Column column : columns) {
                write(column, row, encoded);
            }
            offsets[row + 1] = encoded.size();
        }
        return new BytesColumn(rows, encoded.bytes(), offsets, null);
    }

    /** The columns that were encoded. A NULL among the keys gives NULL in each. */
    public Column[] decode(BytesColumn keys) {
        if (plainBytes) {
            return new Column[] {keys};
        }
        List<ColumnBuilder> builders =
                types.stream().map(type -> ColumnBuilder.of(type, keys.size())).toList();
        ByteBuffer encoded = ByteBuffer.wrap(keys.bytes());
        for (int row = 0; row < keys.size(); row++) {
            for (ColumnBuilder builder : builders) {
                if (keys.isNull(row)) {
                    builder.addNull();
                } else {
                    read(encoded, builder);
                }
            }
        }
        return builders.stream().map(ColumnBuilder::build).toArray(Column[]::new);
    }

    private static void read(ByteBuffer encoded, ColumnBuilder builder) {
        int header = readHeader(encoded);
        if (header == NULL) {
            builder.addNull();
        } else if (builder instanceof BytesColumn.Builder bytes) {
            int start = encoded.arrayOffset() + encoded.position();
            encoded.position(encoded.position() + header);
            bytes.add(encoded.array(), start, start + header);
        } else if (builder instanceof LongColumn.Builder longs) {
            longs.add(encoded.getLong());
        } else if (builder instanceof DoubleColumn.Builder doubles) {
            doubles.add(encoded.getDouble());
        } else if (builder instanceof BooleanColumn.Builder booleans) {
            booleans.add(header == 1);
        } else if (builder instanceof ArrayColumn.Builder arrays) {
            for (int element = 0; element < header; element++) {
                read(encoded, arrays.elements());
            }
            arrays.endArray();
        }
    }

    private static int readHeader(ByteBuffer encoded) {
        byte first = encoded.get();
        return first == WIDE ? (int) encoded.getLong() : first;
    }

    /** Writes a value as a header (NULL, a boolean or a length) and then its content. */
    private static void write(Column column, int row, ByteSink encoded) {
        if (column.isNull(row)) {
            encoded.put(NULL);
        } else if (column instanceof BytesColumn text) {
            writeLength(text.end(row) - text.start(row), encoded);
            encoded.put(text.bytes(), text.start(row), text.end(row));
        } else if (column instanceof LongColumn longs) {
            writeNumber(0, longs.values()[row], encoded);
        } else if (column instanceof DoubleColumn doubles) {
            // Adding zero turns -0.0 into 0.0, which SQL holds equal.
            writeNumber(0, Double.doubleToLongBits(doubles.values()[row] + 0.0), encoded);
        } else if (column instanceof BooleanColumn booleans) {
            encoded.put(booleans.values()[row] ? 1 : 0);
        } else if (column instanceof ArrayColumn arrays) {
            writeLength(arrays.end(row) - arrays.start(row), encoded);
            for (int element = arrays.start(row); element < arrays.end(row); element++) {
                write(arrays.elements(), element, encoded);
            }
        }
    }

    private static void writeLength(int length, ByteSink encoded) {
        if (length > Byte.MAX_VALUE) {
            writeNumber(WIDE, length, encoded);
        } else {
            encoded.put(length);
        }
    }

    private static void writeNumber(int header, long number, ByteSink encoded) {
        encoded.put(header);
        for (int shift = Long.SIZE - Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
            encoded.put((int) (number >>> shift));
        }
    }
}
