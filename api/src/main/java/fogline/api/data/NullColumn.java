package fogline.api.data;

import java.util.Arrays;

/** Nothing but NULLs: a column of {@link Type#NULL}, or a field of any type that no step uses and so was not read. */
public record NullColumn(int size) implements Column {
    @Override
    public boolean[] nulls() {
        boolean[] all = new boolean[size];
        Arrays.fill(all, true);
        return all;
    }

    @Override
    public boolean isNull(int row) {
        return true;
    }

    @Override
    public NullColumn take(int[] rows, int count) {
        return new NullColumn(count);
    }

    @Override
    public long bytesHeld() {
        return 0;
    }

    /** Counts rows. */
    public static final class Builder extends ColumnBuilder {
        @Override
        public NullColumn build() {
            return new NullColumn(size);
        }

        @Override
        void addZero() {
            size++;
        }

        @Override
        void addValueFrom(Column column, int row) {
            size++;
        }
    }
}
