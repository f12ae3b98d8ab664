package fogline.engine.step.keyed;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.data.Column;
import fogline.api.data.LongColumn;
import fogline.api.data.Type;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeyedLongsTest {
    @Test
    void memoryFollowsTheKeysThatAreNeeded() {
        KeyedLongs longs = KeyedLongs.of(List.of(Type.LONG), 1);
        for (long key = 0; key < 10_000; key++) {
            int id = longs.add(column(key), null, 1)[0];
            longs.set(id, 0, key);
            long oldest = key - 100;
            longs.sweep(each -> longs.get(each, 0) >= oldest);

            assertThat(longs.keys().size()).isLessThan(400);
            assertThat(longs.get(longs.keys().find(column(Math.max(0, oldest)), 1)[0], 0))
                    .isEqualTo(Math.max(0, oldest));
        }
    }

    private static Column[] column(long key) {
        return new Column[] {new LongColumn(1, new long[] {key}, null)};
    }
}
