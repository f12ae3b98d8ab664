package fogline.engine.step.keyed;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.ArrayColumn;
import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.data.BytesColumn;
import fogline.api.data.DoubleColumn;
import fogline.api.data.LongColumn;
import fogline.api.data.Schema;
import fogline.api.data.TimeAxis;
import fogline.api.step.FieldRef;
import fogline.api.step.Operator;
import fogline.api.step.Output;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.engine.state.Keys;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The work of {@link Correlate}. For each pair, it keeps when each key's cause last changed to each value. */
final class DelayFinder implements Operator {
    private static final double NANOS_PER_MILLI = 1e6;

    private final Schema schema;
    private final TimeAxis axis;
    private final Keys keys;
    private final FieldRef changed;
    private final List<Correlate.Pair> pairs;
    private final List<KeyedLongs> causes;

    DelayFinder(Schema schema, TimeAxis axis, Keys keys, FieldRef changed, List<Correlate.Pair> pairs) {
        this.schema = schema;
        this.axis = axis;
        this.keys = keys;
        this.changed = changed;
        this.pairs = pairs;
        this.causes = pairs.stream()
                .map(pair -> KeyedLongs.of(keysWith(pair.cause()).types(), 1))
                .toList();
    }

    @Override
    public void process(Batch batch, Output output) {
        long[][] causeTimes = new long[pairs.size()][];
        Arrays.setAll(causeTimes, pair -> causeTimes(batch, pairs.get(pair), causes.get(pair)));
        BatchBuilder delays = new BatchBuilder(schema);
        for (int row = 0; row < batch.size(); row++) {
            for (int pair = 0; pair < causeTimes.length; pair++) {
                if (causeTimes[pair][row] != KeyedLongs.NONE) {
                    addDelay(delays, batch, row, pairs.get(pair), causeTimes[pair][row]);
                }
            }
        }
        output.emit(delays.build());
    }

    @Override
    public void save(StateWriter writer) {
        for (int pair = 0; pair < pairs.size(); pair++) {
            causes.get(pair).save(writer, pairs.get(pair).name(), keys.leading(), id -> true);
        }
    }

    @Override
    public void restore(SavedState state) {
        for (int pair = 0; pair < pairs.size(); pair++) {
            causes.get(pair).restore(state, pairs.get(pair).name());
        }
    }

    /** For each row, the time of the cause that its effect follows, if any. */
    private long[] causeTimes(Batch batch, Correlate.Pair pair, KeyedLongs known) {
        boolean[] isCause = changesOf(pair.cause(), batch);
        boolean[] isEffect = changesOf(pair.effect(), batch);
        Batch causeRows = batch.retain(isCause);
        int[] causeIds = known.add(keysWith(pair.cause()).in(causeRows), null, causeRows.size());
        int[] effectIds = known.keys().find(keysWith(pair.effect()).in(batch), batch.size());

        long[] times = new long[batch.size()];
        int nextCause = 0;
        for (int row = 0; row < times.length; row++) {
            times[row] = isEffect[row] ? known.get(effectIds[row], 0) : KeyedLongs.NONE;
            if (isCause[row]) {
                known.set(causeIds[nextCause++], 0, batch.times()[row]);
            }
        }
        return times;
    }

    private boolean[] changesOf(FieldRef field, Batch batch) {
        boolean[] flags = new boolean[batch.size()];
        ArrayColumn lists = (ArrayColumn) changed.in(batch);
        if (lists.elements() instanceof BytesColumn names) {
            byte[] name = field.name().getBytes(UTF_8);
            for (int row = 0; row < flags.length; row++) {
                for (int i = lists.start(row); i < lists.end(row); i++) {
                    flags[row] |= Arrays.equals(name, 0, name.length, names.bytes(), names.start(i), names.end(i));
                }
            }
        }
        return flags;
    }

    private void addDelay(BatchBuilder delays, Batch batch, int row, Correlate.Pair pair, long causeTime) {
        long effectTime = batch.times()[row];
        int field = 0;
        for (FieldRef key : keys.refs()) {
            delays.column(field++).addFrom(key.in(batch), row);
        }
        ((BytesColumn.Builder) delays.column(field++)).add(pair.name());
        delays.column(field++).addFrom(pair.effect().in(batch), row);
        ((LongColumn.Builder) delays.column(field++)).add(axis.toField(causeTime));
        ((LongColumn.Builder) delays.column(field++)).add(axis.toField(effectTime));
        ((DoubleColumn.Builder) delays.column(field)).add((effectTime - causeTime) / NANOS_PER_MILLI);
        delays.endRow(effectTime);
    }

    private Keys keysWith(FieldRef value) {
        return new Keys(Stream.concat(keys.refs().stream(), Stream.of(value)).toList());
    }
}
