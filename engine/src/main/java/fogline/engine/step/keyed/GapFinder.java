package fogline.engine.step.keyed;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.LongColumn;
import fogline.api.data.Schema;
import fogline.api.data.TimeAxis;
import fogline.api.step.Operator;
import fogline.api.step.Output;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.api.step.Watermarks;
import fogline.engine.state.KeyTable;
import fogline.engine.state.Keys;
import fogline.engine.state.Late;
import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The work of {@link Silence}.
 *
 * <p>No gap fits inside a bucket of time as long as {@code after}, so it keeps only each key's first and last time in
 * each bucket. A last time starts a gap unless the next bucket's first time follows soon enough.
 */
final class GapFinder implements Operator {
    private static final String TABLE = "buckets";
    private static final int FIRST = 0;
    private static final int LAST = 1;
    /** The last time as it was when the bucket took its place in the queue. */
    private static final int QUEUED = 2;
    /** Counts buckets as they open, to order those that are due together. */
    private static final int ARRIVAL = 3;

    private final Schema schema;
    private final TimeAxis axis;
    private final Keys keys;
    private final Keys spread;
    private final long after;
    private final KeyedLongs buckets;
    private IntHeapPriorityQueue queue = new IntHeapPriorityQueue(this::compare);
    private long arrivals;
    private long newest = Watermarks.START;
    /** Gaps that start at or before this time are dealt with. */
    private long done = Watermarks.START;

    GapFinder(Schema schema, TimeAxis axis, Keys keys, Keys spread, long after) {
        this.schema = schema;
        this.axis = axis;
        this.keys = keys;
        this.spread = spread;
        this.after = after;
        this.buckets = KeyedLongs.inBuckets(keys.types(), 4);
    }

    @Override
    public void process(Batch batch, Output output) {
        int[] ids = buckets.add(keys.in(batch), KeyedLongs.buckets(batch, after, 0), batch.size());
        long[] times = batch.times();
        for (int row = 0; row < ids.length; row++) {
            if (times[row] <= done) {
                output.reject(batch, row, Late.reason(batch, row, done + 1));
            } else {
                note(ids[row], times[row]);
            }
        }
        if (buckets.sweep(this::isOpen)) {
            queueAll();
        }
    }

    @Override
    public long advance(long watermark, Output output) {
        done = Watermarks.plus(watermark == Watermarks.END ? newest : watermark, -after);
        while (hasDue()) {
            int[] due = new int[Math.min(queue.size(), Batch.PREFERRED_ROWS)];
            int count = 0;
            while (count < due.length && hasDue()) {
                due[count++] = queue.dequeueInt();
            }
            close(due, count, output);
        }
        return watermark;
    }

    @Override
    public boolean mayBeIdle() {
        return queue.isEmpty();
    }

    @Override
    public String howToHoldLess() {
        return "It remembers a key until \"after\" has passed, so shorten that, or give it fewer keys in \"by\". On finite input, time passes only if the source has \"lateness\".";
    }

    @Override
    public void save(StateWriter writer) {
        buckets.save(writer, TABLE, spread.leading(), this::isOpen);
    }

    @Override
    public void restore(SavedState state) {
        buckets.restore(state, TABLE);
        done = Watermarks.plus(state.watermark(0), -after);
        for (int id = 0; id < buckets.keys().size(); id++) {
            newest = Math.max(newest, buckets.get(id, LAST));
            arrivals = Math.max(arrivals, buckets.get(id, ARRIVAL) + 1);
        }
        queueAll();
    }

    private void note(int id, long time) {
        newest = Math.max(newest, time);
        if (isOpen(id)) {
            buckets.set(id, FIRST, Math.min(time, buckets.get(id, FIRST)));
            buckets.set(id, LAST, Math.max(time, buckets.get(id, LAST)));
        } else {
            buckets.set(id, FIRST, time);
            buckets.set(id, LAST, time);
            buckets.set(id, QUEUED, time);
            buckets.set(id, ARRIVAL, arrivals++);
            queue.enqueue(id);
        }
    }

    /** Whether the queue's first bucket is due, once those that have had newer records are moved back. */
    private boolean hasDue() {
        while (!queue.isEmpty() && buckets.get(queue.firstInt(), QUEUED) <= done) {
            int id = queue.firstInt();
            if (buckets.get(id, QUEUED) == buckets.get(id, LAST)) {
                return true;
            }
            buckets.set(id, QUEUED, buckets.get(id, LAST));
            queue.changed();
        }
        return false;
    }

    private void close(int[] due, int count, Output output) {
        KeyTable table = buckets.keys();
        long[] following = new long[count];
        Arrays.setAll(following, i -> table.extra(due[i]) + 1);
        Column[] columns = Arrays.copyOf(table.columns(due, count), schema.size());
        int[] next = table.find(Arrays.copyOf(columns, keys.size()), following, count);

        long[] lastSeen = new long[count];
        long[] times = new long[count];
        boolean[] silent = new boolean[count];
        for (int i = 0; i < count; i++) {
            long last = buckets.get(due[i], LAST);
            lastSeen[i] = axis.toField(last);
            times[i] = last + after;
            silent[i] = buckets.get(next[i], FIRST) >= times[i];
            buckets.set(due[i], FIRST, KeyedLongs.NONE);
        }
        columns[keys.size()] = new LongColumn(count, lastSeen, null);
        output.emit(Batch.of(schema, count, columns).withTimes(times).retain(silent));
    }

    private void queueAll() {
        int[] open =
                IntStream.range(0, buckets.keys().size()).filter(this::isOpen).toArray();
        queue = new IntHeapPriorityQueue(open, this::compare);
    }

    private boolean isOpen(int id) {
        return buckets.get(id, FIRST) != KeyedLongs.NONE;
    }

    private int compare(int id, int other) {
        int byTime = Long.compare(buckets.get(id, QUEUED), buckets.get(other, QUEUED));
        return byTime != 0 ? byTime : Long.compare(buckets.get(id, ARRIVAL), buckets.get(other, ARRIVAL));
    }
}
