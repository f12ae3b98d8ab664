package fogline.engine.step.keyed;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.step.Operator;
import fogline.api.step.Output;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.api.step.Watermarks;
import fogline.engine.state.Keys;
import fogline.engine.state.Late;

/**
 * The work of {@link Dedupe} with {@code within}.
 *
 * <p>The records kept for a key are more than {@code within} apart, so a bucket of time that long holds at most one. A
 * record need only be compared with its own bucket and the two beside it, in whatever order records come.
 */
final class SpacedRecords implements Operator {
    private static final String TABLE = "kept";

    private final Keys keys;
    private final Dedupe.Repeats repeats;
    private final long within;
    private final KeyedLongs kept;
    private long oldestAllowed = Watermarks.START;

    SpacedRecords(Keys keys, long within, Dedupe.Repeats repeats) {
        this.keys = keys;
        this.repeats = repeats;
        this.within = within;
        this.kept = KeyedLongs.inBuckets(keys.types(), 1);
    }

    @Override
    public void process(Batch batch, Output output) {
        Column[] columns = keys.in(batch);
        long length = Math.max(1, within);
        int[] own = kept.add(columns, KeyedLongs.buckets(batch, length, 0), batch.size());
        int[] earlier = kept.keys().find(columns, KeyedLongs.buckets(batch, length, -1), batch.size());
        int[] later = kept.keys().find(columns, KeyedLongs.buckets(batch, length, 1), batch.size());
        long[] times = batch.times();
        boolean[] first = new boolean[own.length];
        for (int row = 0; row < own.length; row++) {
            long time = times[row];
            if (time < oldestAllowed) {
                output.reject(batch, row, Late.reason(batch, row, oldestAllowed));
            } else if (!isNear(own[row], time) && !isNear(earlier[row], time) && !isNear(later[row], time)) {
                kept.set(own[row], 0, time);
                first[row] = true;
            } else {
                repeats.take(batch, row, output);
            }
        }
        kept.sweep(this::isNeeded);
        output.emit(batch.retain(first));
    }

    @Override
    public long advance(long watermark, Output output) {
        oldestAllowed = Watermarks.plus(watermark, -within);
        return watermark;
    }

    @Override
    public String howToHoldLess() {
        return "It remembers a key until \"within\" has passed, so shorten that. On finite input, time passes only if the source has \"lateness\".";
    }

    @Override
    public void save(StateWriter writer) {
        kept.save(writer, TABLE, keys.leading(), this::isNeeded);
    }

    @Override
    public void restore(SavedState state) {
        kept.restore(state, TABLE);
        oldestAllowed = Watermarks.plus(state.watermark(0), -within);
    }

    private boolean isNear(int id, long time) {
        long other = kept.get(id, 0);
        return other != KeyedLongs.NONE && Math.max(time, other) <= Watermarks.plus(Math.min(time, other), within);
    }

    private boolean isNeeded(int id) {
        long time = kept.get(id, 0);
        return time != KeyedLongs.NONE && Watermarks.plus(time, within) >= oldestAllowed;
    }
}
