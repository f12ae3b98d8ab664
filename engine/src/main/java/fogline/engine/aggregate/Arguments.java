package fogline.engine.aggregate;

import fogline.api.data.Column;
import fogline.api.data.DoubleColumn;
import fogline.api.data.LongColumn;
import org.jspecify.annotations.Nullable;

/**
 * What one aggregate call takes from a batch.
 *
 * @param times each row's event time; all zero if the records have none
 * @param skipped the rows that the call leaves out; null if it takes all
 */
record Arguments(Column[] columns, long[] times, boolean @Nullable [] skipped) {
    long[] longs(int argument) {
        return ((LongColumn) columns[argument]).values();
    }

    double[] doubles(int argument) {
        return ((DoubleColumn) columns[argument]).values();
    }
}
