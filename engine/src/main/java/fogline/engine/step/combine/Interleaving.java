package fogline.engine.step.combine;

import fogline.api.data.Batch;
import java.util.List;

/** Walks through batches that are each in order of time: by time, then batch, then row. */
final class Interleaving {
    private final List<Batch> batches;
    private final int[] nextRows;
    private int input;

    Interleaving(List<Batch> batches) {
        this.batches = batches;
        this.nextRows = new int[batches.size()];
    }

    /** Moves to the next row, and says whether there is one. */
    boolean step() {
        input = -1;
        long earliest = 0;
        for (int each = 0; each < nextRows.length; each++) {
            Batch batch = batches.get(each);
            if (nextRows[each] < batch.size() && (input < 0 || batch.times()[nextRows[each]] < earliest)) {
                earliest = batch.times()[nextRows[each]];
                input = each;
            }
        }
        if (input >= 0) {
            nextRows[input]++;
        }
        return input >= 0;
    }

    int input() {
        return input;
    }

    Batch batch() {
        return batches.get(input);
    }

    int row() {
        return nextRows[input] - 1;
    }
}
