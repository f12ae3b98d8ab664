package fogline.api.data;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Doubles. */
public record DoubleColumn(int size, double[] values, boolean @Nullable [] nulls) implements Column {
    @Override
    public boolean isNull(int row) {
        return nulls != null && nulls[row];
    }

    @Override
    public DoubleColumn take(int[] rows, int count) {
        double[] taken = new double[count];
        for (int i = 0; i < count; i++) {
            taken[i] = values[rows[i]];
        }
        return new DoubleColumn(count, taken, Flags.takeNulls(nulls, rows, count));
    }

    @Override
    public long bytesHeld() {
        return (long) Double.BYTES * values.length;
    }

    /** Collects doubles. */
    public static final class Builder extends ColumnBuilder {
        private double[] values;

        public Builder(int capacity) {
            values = new double[capacity];
        }

        public void add(double value) {
            if (size == values.length) {
                values = Arrays.copyOf(values, grown(size));
            }
            values[size++] = value;
        }

        @Override
        public DoubleColumn build() {
            return new DoubleColumn(size, values, builtNulls());
        }

        @Override
        void addZero() {
            add(0);
        }

        @Override
        void addValueFrom(Column column, int row) {
            add(((DoubleColumn) column).values[row]);
        }
    }
}
