package fogline.api.data;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Booleans. */
public record BooleanColumn(int size, boolean[] values, boolean @Nullable [] nulls) implements Column {
    @Override
    public boolean isNull(int row) {
        return nulls != null && nulls[row];
    }

    @Override
    public BooleanColumn take(int[] rows, int count) {
        return new BooleanColumn(count, Flags.take(values, rows, count), Flags.takeNulls(nulls, rows, count));
    }

    @Override
    public long bytesHeld() {
        return values.length;
    }

    /** Collects booleans. */
    public static final class Builder extends ColumnBuilder {
        private boolean[] values;

        public Builder(int capacity) {
            values = new boolean[capacity];
        }

        public void add(boolean value) {
            if (size == values.length) {
                values = Arrays.copyOf(values, grown(size));
            }
            values[size++] = value;
        }

        @Override
        public BooleanColumn build() {
            return new BooleanColumn(size, values, builtNulls());
        }

        @Override
        void addZero() {
            add(false);
        }

        @Override
        void addValueFrom(Column column, int row) {
            add(((BooleanColumn) column).values[row]);
        }
    }
}
