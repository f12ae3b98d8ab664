package fogline.engine.aggregate;

import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.DoubleColumn;
import fogline.api.data.Type;
import fogline.engine.expression.Failures;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.Arrays;

/** An exact quantile, interpolated between the two nearest values. */
final class Quantile extends CollectingAccumulator<DoubleArrayList> {
    private final double fraction;

    Quantile(double fraction) {
        super(Type.DOUBLE);
        this.fraction = fraction;
    }

    @Override
    DoubleArrayList create() {
        return new DoubleArrayList(1);
    }

    @Override
    void combine(DoubleArrayList into, DoubleArrayList from) {
        into.addElements(into.size(), from.elements(), 0, from.size());
    }

    @Override
    void collect(DoubleArrayList into, Column values, int from, int to) {
        for (int row = from; row < to; row++) {
            into.add(((DoubleColumn) values).values()[row]);
        }
    }

    @Override
    void write(DoubleArrayList collected, ColumnBuilder values) {
        collected.forEach(((DoubleColumn.Builder) values)::add);
    }

    @Override
    public Column result(int[] slots, Failures failures) {
        DoubleColumn.Builder results = new DoubleColumn.Builder(slots.length);
        for (int slot : slots) {
            DoubleArrayList collected = find(slot);
            if (collected == null) {
                results.addNull();
            } else {
                results.add(quantile(collected.elements(), collected.size()));
            }
        }
        return results.build();
    }

    private double quantile(double[] values, int count) {
        Arrays.sort(values, 0, count);
        double position = fraction * (count - 1);
        double below = values[(int) position];
        double above = values[(int) Math.ceil(position)];
        double weight = position - Math.floor(position);
        return below == above ? below : below * (1 - weight) + above * weight;
    }
}
