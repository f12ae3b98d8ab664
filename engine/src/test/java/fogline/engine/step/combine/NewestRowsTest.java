package fogline.engine.step.combine;

import static fogline.engine.step.combine.NewestRows.LEFT;
import static fogline.engine.step.combine.NewestRows.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.LongColumn;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import java.util.List;
import org.junit.jupiter.api.Test;

class NewestRowsTest {
    private static final Schema NO_FIELDS = new Schema(List.of(), null);

    private final NewestRows newest = new NewestRows(List.of(Type.LONG));
    private final List<RecentRows> sides = List.of(new RecentRows(NO_FIELDS), new RecentRows(NO_FIELDS));

    @Test
    void keysAreForgottenOnlyOnceTheirRowsAreDropped() {
        int kept = 10;
        for (int key = 0; key < 100_000; key++) {
            RecentRows rows = sides.get(key % 2);
            int id = idOf(key);
            assertThat(id).isLessThan(20_000);
            assertThat(newest.get(id, LEFT) & newest.get(id, RIGHT)).isEqualTo(RecentRows.NONE);
            newest.set(id, key % 2, rows.add(Batch.of(NO_FIELDS, 1), 0, key, RecentRows.NONE));
            if (rows.size() > kept) {
                rows.dropOldest();
            }
            newest.sweep(sides.get(LEFT), sides.get(RIGHT));
            long oldestKey = rows.oldestTime();
            assertThat(newest.get(idOf(oldestKey), key % 2)).isEqualTo(rows.oldest());
        }
    }

    private int idOf(long key) {
        return newest.ids(new Column[] {new LongColumn(1, new long[] {key}, null)}, 1)[0];
    }
}
