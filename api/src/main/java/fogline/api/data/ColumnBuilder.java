package fogline.api.data;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Collects the values of one column. After {@link #build} it must not be added to. */
public abstract sealed class ColumnBuilder
        permits BooleanColumn.Builder,
                LongColumn.Builder,
                DoubleColumn.Builder,
                BytesColumn.Builder,
                ArrayColumn.Builder,
                NullColumn.Builder {
    int size;
    private boolean @Nullable [] nulls;

    ColumnBuilder() {}

    /** A builder with room for {@code capacity} rows, which grows when it needs to. */
    public static ColumnBuilder of(Type type, int capacity) {
        return switch (type.kind()) {
            case BOOLEAN -> new BooleanColumn.Builder(capacity);
            case LONG, TIMESTAMP -> new LongColumn.Builder(capacity);
            case DOUBLE -> new DoubleColumn.Builder(capacity);
            case STRING, BYTES, JSON -> new BytesColumn.Builder(capacity);
            case ARRAY -> new ArrayColumn.Builder(type.elementType(), capacity);
            case NULL -> new NullColumn.Builder();
        };
    }

    public final int size() {
        return size;
    }

    public final void addNull() {
        if (nulls == null || nulls.length <= size) {
            nulls = nulls == null ? new boolean[grown(size)] : Arrays.copyOf(nulls, grown(size));
        }
        nulls[size] = true;
        addZero();
    }

    /** Copies one row of a column of the same type. */
    public final void addFrom(Column column, int row) {
        if (isNullIn(column, row)) {
            addNull();
        } else {
            addValueFrom(column, row);
        }
    }

    /** Forgets every row from {@code newSize} on, such as those of a record that turned out to be bad. */
    public void truncate(int newSize) {
        if (newSize < size) {
            if (nulls != null && newSize < nulls.length) {
                Arrays.fill(nulls, newSize, Math.min(size, nulls.length), false);
            }
            size = newSize;
        }
    }

    public abstract Column build();

    abstract void addZero();

    abstract void addValueFrom(Column column, int row);

    final boolean @Nullable [] builtNulls() {
        return nulls == null || nulls.length >= size ? nulls : Arrays.copyOf(nulls, size);
    }

    /** Asks the commonest columns by class, since a call through the interface takes longer than the copy. */
    private static boolean isNullIn(Column column, int row) {
        if (column instanceof LongColumn longs) {
            return longs.isNull(row);
        } else if (column instanceof DoubleColumn doubles) {
            return doubles.isNull(row);
        }
        return column instanceof BytesColumn bytes ? bytes.isNull(row) : column.isNull(row);
    }

    static int grown(int length) {
        return Math.addExact(length, Math.max(16, length >> 1));
    }
}
