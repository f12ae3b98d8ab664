package fogline.engine.heap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.Field;
import fogline.api.data.LongColumn;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The oracle is the JVM's count of what was allocated, for structures that are built with next to no garbage. */
class FootprintTest {
    private static final int ROWS = 1_000;
    private static final Schema SCHEMA = new Schema(List.of(new Field("n", Type.LONG)), null);

    record Row(Batch batch, int row) {}

    @Test
    void manySmallObjectsAreEstimatedFromAFew() {
        assertEstimated(() -> {
            Map<Long, long[]> values = new TreeMap<>();
            for (long key = 0; key < 100_000; key++) {
                values.put(key, new long[(int) (key % 23)]);
            }
            return values;
        });
    }

    @Test
    void aBatchCountsOnceHoweverManyRowsReferToIt() {
        assertEstimated(() -> {
            List<Row> rows = new ArrayList<>(200 * ROWS);
            List<Batch> batches = new ArrayList<>(200 * ROWS);
            for (int i = 0; i < 200; i++) {
                Batch ofRows = batch();
                Batch listed = batch();
                for (int row = 0; row < ROWS; row++) {
                    rows.add(new Row(ofRows, row));
                    batches.add(listed);
                }
            }
            return List.of(rows, batches);
        });
    }

    private static Batch batch() {
        return Batch.of(SCHEMA, ROWS, new Column[] {new LongColumn(ROWS, new long[ROWS], null)});
    }

    private static void assertEstimated(Supplier<Object> building) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        Object built = building.get();
        long allocated = threads.getCurrentThreadAllocatedBytes() - before;

        assertThat(Footprint.of(built)).isCloseTo(allocated, withinPercentage(25));
    }
}
