package fogline.engine.aggregate;

import fogline.api.data.Column;
import fogline.api.data.DoubleColumn;
import fogline.engine.expression.Failures;

/** The sum or mean of doubles. */
final class DoubleSum extends FixedAccumulator {
    private static final int COUNT = 0;
    private static final int SUM = 1;
    private static final int WIDTH = 2;

    private final boolean mean;

    DoubleSum(boolean mean) {
        super(WIDTH);
        this.mean = mean;
    }

    @Override
    public void add(Arguments arguments, int[] slots, int from, int to) {
        double[] values = arguments.doubles(0);
        for (int row = from; row < to; row++) {
            if (slots[row] >= 0) {
                include(WIDTH * slots[row], 1, values[row]);
            }
        }
    }

    @Override
    public void merge(int into, int from) {
        include(WIDTH * into, words[WIDTH * from + COUNT], doubleAt(WIDTH * from + SUM));
    }

    @Override
    public Column result(int[] slots, Failures failures) {
        DoubleColumn.Builder results = new DoubleColumn.Builder(slots.length);
        for (int slot : slots) {
            long count = words[WIDTH * slot + COUNT];
            double sum = doubleAt(WIDTH * slot + SUM);
            if (count == 0) {
                results.addNull();
            } else {
                addFinite(mean ? sum / count : sum, results, failures);
            }
        }
        return results.build();
    }

    private void include(int at, long count, double sum) {
        words[at + COUNT] += count;
        increase(at + SUM, sum);
    }
}
