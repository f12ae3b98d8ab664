package fogline.api.data;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Arrays.
 *
 * @param offsets row {@code r} holds {@code elements} from {@code offsets[r]} up to {@code offsets[r + 1]}
 */
public record ArrayColumn(int size, Column elements, int[] offsets, boolean @Nullable [] nulls) implements Column {
    public int start(int row) {
        return offsets[row];
    }

    public int end(int row) {
        return offsets[row + 1];
    }

    @Override
    public boolean isNull(int row) {
        return nulls != null && nulls[row];
    }

    @Override
    public ArrayColumn take(int[] rows, int count) {
        int[] takenOffsets = new int[count + 1];
        IntStream.Builder wanted = IntStream.builder();
        for (int i = 0; i < count; i++) {
            IntStream.range(start(rows[i]), end(rows[i])).forEach(wanted);
            takenOffsets[i + 1] = takenOffsets[i] + end(rows[i]) - start(rows[i]);
        }
        Column taken = elements.take(wanted.build().toArray(), takenOffsets[count]);
        return new ArrayColumn(count, taken, takenOffsets, Flags.takeNulls(nulls, rows, count));
    }

    @Override
    public long bytesHeld() {
        return elements.bytesHeld() + 4L * offsets.length;
    }

    /** Collects arrays: add to {@link #elements}, then call {@link #endArray}. */
    public static final class Builder extends ColumnBuilder {
        private final ColumnBuilder elements;
        private int[] offsets;

        public Builder(Type element, int capacity) {
            elements = ColumnBuilder.of(element, capacity);
            offsets = new int[capacity + 1];
        }

        public ColumnBuilder elements() {
            return elements;
        }

        /** Makes one row of the elements added since the last. */
        public void endArray() {
            if (size + 1 == offsets.length) {
                offsets = Arrays.copyOf(offsets, grown(size + 1));
            }
            offsets[++size] = elements.size();
        }

        /** Also forgets the elements of an array that was not ended. */
        @Override
        public void truncate(int newSize) {
            super.truncate(newSize);
            elements.truncate(offsets[size]);
        }

        @Override
        public ArrayColumn build() {
            return new ArrayColumn(size, elements.build(), offsets, builtNulls());
        }

        @Override
        void addZero() {
            endArray();
        }

        @Override
        void addValueFrom(Column column, int row) {
            ArrayColumn source = (ArrayColumn) column;
            for (int element = source.start(row); element < source.end(row); element++) {
                elements.addFrom(source.elements, element);
            }
            endArray();
        }
    }
}
