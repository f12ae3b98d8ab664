package fogline.api.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Strings and JSON as valid UTF-8, or raw bytes.
 *
 * @param offsets row {@code r} lies in {@code bytes} from {@code offsets[r]} up to {@code offsets[r + 1]}
 */
public record BytesColumn(int size, byte[] bytes, int[] offsets, boolean @Nullable [] nulls) implements Column {
    public int start(int row) {
        return offsets[row];
    }

    public int end(int row) {
        return offsets[row + 1];
    }

    public String string(int row) {
        return new String(bytes, start(row), end(row) - start(row), UTF_8);
    }

    @Override
    public boolean isNull(int row) {
        return nulls != null && nulls[row];
    }

    @Override
    public BytesColumn take(int[] rows, int count) {
        int[] takenOffsets = new int[count + 1];
        for (int i = 0; i < count; i++) {
            takenOffsets[i + 1] = Math.addExact(takenOffsets[i], end(rows[i]) - start(rows[i]));
        }
        byte[] taken = new byte[takenOffsets[count]];
        // Rows that follow each other are copied together.
        for (int from = 0, to = 1; to <= count; to++) {
            if (to == count || rows[to] != rows[to - 1] + 1) {
                int at = takenOffsets[from];
                System.arraycopy(bytes, start(rows[from]), taken, at, takenOffsets[to] - at);
                from = to;
            }
        }
        return new BytesColumn(count, taken, takenOffsets, Flags.takeNulls(nulls, rows, count));
    }

    @Override
    public long bytesHeld() {
        return bytes.length + 4L * offsets.length;
    }

    /** Collects strings, JSON or bytes. */
    public static final class Builder extends ColumnBuilder {
        private byte[] bytes;
        private int[] offsets;

        public Builder(int capacity) {
            bytes = new byte[12 * capacity];
            offsets = new int[capacity + 1];
        }

        public void add(byte[] source, int from, int to) {
            int start = offsets[size];
            int end = Math.addExact(start, to - from);
            if (end > bytes.length) {
                bytes = Arrays.copyOf(bytes, grown(end));
            }
            if (size + 1 == offsets.length) {
                offsets = Arrays.copyOf(offsets, grown(size + 1));
            }
            System.arraycopy(source, from, bytes, start, to - from);
            offsets[++size] = end;
        }

        public void add(String value) {
            byte[] encoded = value.getBytes(UTF_8);
            add(encoded, 0, encoded.length);
        }

        @Override
        public BytesColumn build() {
            return new BytesColumn(size, bytes, offsets, builtNulls());
        }

        @Override
        void addZero() {
            add(bytes, 0, 0);
        }

        @Override
        void addValueFrom(Column column, int row) {
            BytesColumn source = (BytesColumn) column;
            add(source.bytes, source.start(row), source.end(row));
        }
    }
}
