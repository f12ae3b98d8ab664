package fogline.engine.state;

import fogline.api.data.ArrayColumn;
import fogline.api.data.BooleanColumn;
import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.DoubleColumn;
import fogline.api.data.LongColumn;
import fogline.api.data.Type;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** Turns each row of some columns into one string of bytes, and back. Equal keys, and only they, get equal bytes. */
final class KeyCodec {
    private final List<Type> types;
    private final boolean plainBytes;

    KeyCodec(List<Type> types) {
        this.types = List.copyOf(types);
        this.plainBytes = types.size() == 1 && ColumnBuilder.of(types.get(0), 0) instanceof BytesColumn.Builder;
    }

    BytesColumn encode(Column[] columns, int rows) {
        if (plainBytes) {
            return columns[0] instanceof BytesColumn bytes
                    ? bytes
                    : new BytesColumn(rows, new byte[0], new int[rows + 1], columns[0].nulls());
        }
        Writer writer = new Writer(rows * columns.length);
        int[] offsets = new int[rows + 1];
        for (int row = 0; row < rows; row++) {
            for (Column column : columns) {
                writer.write(column, row);
            }
            offsets[row + 1] = writer.size;
        }
        return new BytesColumn(rows, writer.bytes, offsets, null);
    }

    Column[] decode(BytesColumn keys) {
        if (plainBytes) {
            return new Column[] {keys};
        }
        List<ColumnBuilder> builders =
                types.stream().map(type -> ColumnBuilder.of(type, keys.size())).toList();
        ByteBuffer encoded = ByteBuffer.wrap(keys.bytes());
        for (int row = 0; row < keys.size(); row++) {
            for (ColumnBuilder builder : builders) {
                read(encoded, builder);
            }
        }
        return builders.stream().map(ColumnBuilder::build).toArray(Column[]::new);
    }

    private static void read(ByteBuffer encoded, ColumnBuilder builder) {
        int header = readHeader(encoded);
        if (header == Writer.NULL) {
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
        return first == Writer.WIDE ? (int) encoded.getLong() : first;
    }

    /** Writes each value as a header (NULL, a boolean or a length) and then its content. */
    private static final class Writer {
        static final byte NULL = -1;
        static final byte WIDE = -2;

        private byte[] bytes;
        private int size;

        Writer(int values) {
            bytes = new byte[12 * values + 2 * Long.BYTES];
        }

        void write(Column column, int row) {
            if (column.isNull(row)) {
                writeHeader(NULL);
            } else if (column instanceof BytesColumn text) {
                int length = text.end(row) - text.start(row);
                writeHeader(length);
                ensure(length);
                System.arraycopy(text.bytes(), text.start(row), bytes, size, length);
                size += length;
            } else if (column instanceof LongColumn longs) {
                writeNumber(0, longs.values()[row]);
            } else if (column instanceof DoubleColumn doubles) {
                // Adding zero turns -0.0 into 0.0, which SQL holds equal.
                writeNumber(0, Double.doubleToLongBits(doubles.values()[row] + 0.0));
            } else if (column instanceof BooleanColumn booleans) {
                writeHeader(booleans.values()[row] ? 1 : 0);
            } else if (column instanceof ArrayColumn arrays) {
                writeHeader(arrays.end(row) - arrays.start(row));
                for (int element = arrays.start(row); element < arrays.end(row); element++) {
                    write(arrays.elements(), element);
                }
            }
        }

        private void writeHeader(int header) {
            if (header > Byte.MAX_VALUE) {
                writeNumber(WIDE, header);
            } else {
                ensure(1);
                bytes[size++] = (byte) header;
            }
        }

        private void writeNumber(int header, long number) {
            ensure(1 + Long.BYTES);
            bytes[size] = (byte) header;
            Words.put(bytes, size + 1, Long.reverseBytes(number));
            size += 1 + Long.BYTES;
        }

        private void ensure(int more) {
            if (more > bytes.length - size) {
                bytes = Arrays.copyOf(bytes, Math.addExact(size + (size >> 1), more));
            }
        }
    }
}
