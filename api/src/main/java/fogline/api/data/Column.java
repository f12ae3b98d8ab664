package fogline.api.data;

import org.jspecify.annotations.Nullable;

/**
 * One field's values for the rows of a batch.
 *
 * <p>A column never changes, so threads and batches may share it. Its arrays may be longer than {@link #size}. A NULL
 * row holds zero, false or nothing, so a loop may compute over it and deal with NULLs afterwards.
 */
public sealed interface Column permits BooleanColumn, LongColumn, DoubleColumn, BytesColumn, ArrayColumn, NullColumn {
    int size();

    /** Which rows are NULL; null if none is. */
    boolean @Nullable [] nulls();

    boolean isNull(int row);

    /** The first {@code count} of these rows, in the order given. A row may repeat. */
    Column take(int[] rows, int count);

    /** About how much memory the values take. */
    long bytesHeld();
}
