package fogline.engine.expression.function;

import fogline.api.data.ArrayColumn;
import fogline.api.data.BooleanColumn;
import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.DoubleColumn;
import fogline.api.data.LongColumn;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The order of values: text by code point, false before true, arrays element by element, and NULL last. */
public final class Ordering {
    private Ordering() {}

    /** Compares a row of one column with a row of another of the same type. */
    public static int compare(Column left, int leftRow, Column right, int rightRow) {
        if (left.isNull(leftRow) || right.isNull(rightRow)) {
            return Boolean.compare(left.isNull(leftRow), right.isNull(rightRow));
        } else if (left instanceof LongColumn a && right instanceof LongColumn b) {
            return Long.compare(a.values()[leftRow], b.values()[rightRow]);
        } else if (left instanceof DoubleColumn a && right instanceof DoubleColumn b) {
            // Adding zero makes -0.0 equal to 0.0.
            return Double.compare(a.values()[leftRow] + 0.0, b.values()[rightRow] + 0.0);
        } else if (left instanceof BytesColumn a && right instanceof BytesColumn b) {
            return Arrays.compareUnsigned(
                    a.bytes(), a.start(leftRow), a.end(leftRow), b.bytes(), b.start(rightRow), b.end(rightRow));
        } else if (left instanceof BooleanColumn a && right instanceof BooleanColumn b) {
            return Boolean.compare(a.values()[leftRow], b.values()[rightRow]);
        }
        return compareArrays((ArrayColumn) left, leftRow, (ArrayColumn) right, rightRow);
    }

    /** The rows from {@code from} up to {@code to}, in the order of their values. */
    public static int[] sorted(Column column, int from, int to) {
        return IntStream.range(from, to)
                .boxed()
                .sorted((a, b) -> compare(column, a, column, b))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private static int compareArrays(ArrayColumn left, int leftRow, ArrayColumn right, int rightRow) {
        int a = left.start(leftRow);
        int b = right.start(rightRow);
        for (; a < left.end(leftRow) && b < right.end(rightRow); a++, b++) {
            int order = compare(left.elements(), a, right.elements(), b);
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(left.end(leftRow) - a, right.end(rightRow) - b);
    }
}
