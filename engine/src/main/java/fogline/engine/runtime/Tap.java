package fogline.engine.runtime;

import fogline.api.data.Batch;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Keeps a few of the records that pass, and only after someone has asked. Its owner guards it with a lock. */
public final class Tap {
    private static final int ROWS = 8;

    private final Deque<Batch> rows = new ArrayDeque<>();
    private int wanted;

    void offer(Event event) {
        if (wanted > 0 && event instanceof Event.Rows passing) {
            offer(passing.batch());
        }
    }

    public void offer(Batch batch) {
        for (int row = 0; row < batch.size() && wanted > 0; row++, wanted--) {
            if (rows.size() == ROWS) {
                rows.removeFirst();
            }
            rows.add(batch.withOrigin(null).slice(row, row + 1));
        }
    }

    /** The latest that it has, oldest first. It takes the next few for the next call. */
    public List<Batch> sample() {
        wanted = ROWS;
        return List.copyOf(rows);
    }
}
