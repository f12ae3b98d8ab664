package fogline.engine.step.combine;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.data.Schema;
import fogline.api.step.Output;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.api.step.Watermarks;
import fogline.engine.state.Late;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * Puts the records of several inputs in one order: by time, then input, then arrival.
 *
 * <p>A record is ready once every input's watermark has passed it. Whether it is late is decided by its own input's
 * watermark alone, so how the inputs interleave changes nothing.
 */
final class Aligner {
    private final List<Schema> schemas;
    private final TimeQueue[] queues;
    private final long[] watermarks;
    private long lowest = Watermarks.START;

    Aligner(List<Schema> schemas, Scratch scratch) {
        this.schemas = schemas;
        int inputs = schemas.size();
        queues = new TimeQueue[inputs];
        watermarks = new long[inputs];
        Arrays.setAll(queues, input -> new TimeQueue(scratch));
        Arrays.fill(watermarks, Watermarks.START);
    }

    /** Rejects the rows that are late, and gives the others. */
    Batch onTime(int input, Batch batch, Output output) {
        long[] times = batch.times();
        boolean[] onTime = new boolean[batch.size()];
        for (int row = 0; row < onTime.length; row++) {
            onTime[row] = times[row] >= watermarks[input];
            if (!onTime[row]) {
                output.reject(batch, row, Late.reason(batch, row, watermarks[input]));
            }
        }
        return batch.retain(onTime);
    }

    /** Holds rows that are {@link #onTime}. */
    void add(int input, Batch batch) {
        queues[input].add(batch);
    }

    /** Notes an input's watermark, and gives the lowest of all. */
    long advance(int input, long watermark) {
        watermarks[input] = watermark;
        lowest = Arrays.stream(watermarks).min().orElseThrow();
        return lowest;
    }

    /**
     * Hands over all that is ready, in portions. A portion has a sorted batch for each input, which may be empty, and all
     * its records come before those of the next.
     */
    void takeReady(Consumer<List<Batch>> portions) {
        Batch[] taken =
                schemas.stream().map(schema -> new BatchBuilder(schema).build()).toArray(Batch[]::new);
        int[] handed = new int[taken.length];
        while (refill(taken, handed)) {
            int limiting = firstToRunOut(taken);
            List<Batch> portion = new ArrayList<>();
            for (int input = 0; input < taken.length; input++) {
                long latest = limiting < 0 ? Watermarks.END : lastTime(taken[limiting]) - (input <= limiting ? 0 : 1);
                int end = SortedRun.endOf(taken[input], handed[input], latest);
                portion.add(taken[input].slice(handed[input], end));
                handed[input] = end;
            }
            portions.accept(portion);
        }
    }

    /** Says whether any input has rows to hand over. */
    private boolean refill(Batch[] taken, int[] handed) {
        boolean any = false;
        for (int input = 0; input < taken.length; input++) {
            if (handed[input] == taken[input].size() && hasReady(input)) {
                taken[input] = queues[input].takeBefore(lowest, schemas.get(input));
                handed[input] = 0;
            }
            any |= handed[input] < taken[input].size();
        }
        return any;
    }

    /** Of the inputs with more ready in their queues, the one whose batch ends first; -1 if there is none. */
    private int firstToRunOut(Batch[] taken) {
        int first = -1;
        for (int input = 0; input < taken.length; input++) {
            if (hasReady(input) && (first < 0 || lastTime(taken[input]) < lastTime(taken[first]))) {
                first = input;
            }
        }
        return first;
    }

    private boolean hasReady(int input) {
        return queues[input].firstTime() < lowest;
    }

    private static long lastTime(Batch batch) {
        return batch.times()[batch.size() - 1];
    }

    boolean isEmpty() {
        return Arrays.stream(queues).allMatch(queue -> queue.firstTime() == Watermarks.END);
    }

    /** Whether this input is one that the others wait for. */
    boolean needs(int input) {
        return watermarks[input] == lowest;
    }

    void save(int input, StateWriter writer, int... keyColumns) {
        queues[input].forEach(batch -> writer.write(table(input), batch, keyColumns));
    }

    void restore(SavedState state) {
        for (int input = 0; input < queues.length; input++) {
            state.rows(table(input)).forEach(queues[input]::add);
            advance(input, state.watermark(input));
        }
    }

    void close() {
        Arrays.stream(queues).forEach(TimeQueue::close);
    }

    private static String table(int input) {
        return "unsorted" + input;
    }
}
