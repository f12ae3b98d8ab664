package fogline.api.data;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Longs, or timestamps as nanoseconds since the epoch. */
public record LongColumn(int size, long[] values, boolean @Nullable [] nulls) implements Column {
    @Override
    public boolean isNull(int row) {
        return nulls != null && nulls[row];
    }

    @Override
    public LongColumn take(int[] rows, int count) {
        long[] taken = new long[count];
        for (int i = 0; i < count; i++) {
            taken[i] = values[rows[i]];
        }
        return new LongColumn(count, taken, Flags.takeNulls(nulls, rows, count));
    }

    @Override
    public long bytesHeld() {
        return (long) Long.BYTES * values.length;
    }

    /** Collects longs. */
    public static final class Builder extends ColumnBuilder {
        private long[] values;

        public Builder(int capacity) {
            values = new long[capacity];
        }

        public void add(long value) {
            if (size == values.length) {
                values = Arrays.copyOf(values, grown(size));
            }
            values[size++] = value;
        }

        @Override
        public LongColumn build() {
            return new LongColumn(size, values, builtNulls());
        }

        @Override
        void addZero() {
            add(0);
        }

        @Override
        void addValueFrom(Column column, int row) {
            add(((LongColumn) column).values[row]);
        }
    }
}
