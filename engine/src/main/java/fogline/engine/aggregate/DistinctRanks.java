package fogline.engine.aggregate;

import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.LongColumn;
import fogline.api.data.Type;
import fogline.engine.expression.Failures;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;

/** Counts different numbers, timestamps or booleans, taken as {@link Ranks}. */
final class DistinctRanks extends CollectingAccumulator<LongOpenHashSet> {
    DistinctRanks() {
        super(Type.LONG);
    }

    @Override
    LongOpenHashSet create() {
        return new LongOpenHashSet(1);
    }

    @Override
    void combine(LongOpenHashSet into, LongOpenHashSet from) {
        // Growing while it takes another table's values in hash order would make them cluster.
        into.ensureCapacity(into.size() + from.size());
        into.addAll(from);
    }

    @Override
    void collect(LongOpenHashSet into, Column values, int from, int to) {
        if (to - from > 1) {
            into.ensureCapacity(into.size() + to - from);
        }
        for (int row = from; row < to; row++) {
            into.add(((LongColumn) values).values()[row]);
        }
    }

    @Override
    void write(LongOpenHashSet collected, ColumnBuilder values) {
        collected.forEach(((LongColumn.Builder) values)::add);
    }

    @Override
    public Column result(int[] slots, Failures failures) {
        return sizes(slots);
    }
}
