package fogline.engine.expression;

import fogline.api.data.Batch;
import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.DoubleColumn;
import fogline.api.data.LongColumn;
import fogline.engine.expression.function.Operand;
import fogline.engine.expression.function.Ordering;
import java.util.Arrays;
import java.util.List;

/** Compares two values of one type. The flags say for which of the three outcomes it is true. */
record Comparison(Expression left, Expression right, boolean less, boolean equal, boolean greater)
        implements BooleanExpression {
    static Expression of(String operator, Expression left, Expression right) {
        List<Expression> both = Coercion.unify(List.of(left, right));
        boolean unequal = operator.equals("!=");
        return new Comparison(
                Interval.unmarked(both.get(0)),
                Interval.unmarked(both.get(1)),
                unequal || operator.contains("<"),
                !unequal && operator.contains("="),
                unequal || operator.contains(">"));
    }

    @Override
    public Column evaluate(Batch batch, Failures failures) {
        Operand a = Constant.operand(left, batch, failures);
        Operand b = Constant.operand(right, batch, failures);
        boolean[] results = new boolean[batch.size()];
        if (a.column() instanceof DoubleColumn x && b.column() instanceof DoubleColumn y) {
            doubles(x.values(), a.mask(), y.values(), b.mask(), results);
        } else if (a.column() instanceof LongColumn x && b.column() instanceof LongColumn y) {
            longs(x.values(), a.mask(), y.values(), b.mask(), results);
        } else if (less == greater && b.mask() == 0 && a.column() instanceof BytesColumn x && a.mask() != 0) {
            BytesColumn constant = (BytesColumn) b.column();
            texts(
                    x.bytes(),
                    x.offsets(),
                    Arrays.copyOfRange(constant.bytes(), constant.start(0), constant.end(0)),
                    results);
        } else {
            others(a, b, results);
        }
        return RowSets.truths(results, RowSets.eitherNull(a, b, results.length));
    }

    // These loops use & and |, since a branch on the data would often be mispredicted.
    @SuppressWarnings("ShortCircuitBoolean")
    private void doubles(double[] x, int xMask, double[] y, int yMask, boolean[] results) {
        for (int row = 0; row < results.length; row++) {
            double a = x[row & xMask];
            double b = y[row & yMask];
            results[row] = (less & a < b) | (equal & a == b) | (greater & a > b);
        }
    }

    @SuppressWarnings("ShortCircuitBoolean")
    private void longs(long[] x, int xMask, long[] y, int yMask, boolean[] results) {
        for (int row = 0; row < results.length; row++) {
            long a = x[row & xMask];
            long b = y[row & yMask];
            results[row] = (less & a < b) | (equal & a == b) | (greater & a > b);
        }
    }

    private void texts(byte[] bytes, int[] offsets, byte[] constant, boolean[] results) {
        for (int row = 0; row < results.length; row++) {
            int start = offsets[row];
            results[row] = (offsets[row + 1] - start == constant.length && startsWith(bytes, start, constant)) == equal;
        }
    }

    /** Labels are short, and for those a plain loop beats the set-up of {@link Arrays#equals}. */
    private static boolean startsWith(byte[] bytes, int start, byte[] constant) {
        for (int at = 0; at < constant.length; at++) {
            if (bytes[start + at] != constant[at]) {
                return false;
            }
        }
        return true;
    }

    private void others(Operand a, Operand b, boolean[] results) {
        for (int row = 0; row < results.length; row++) {
            int order = Ordering.compare(a.column(), row & a.mask(), b.column(), row & b.mask());
            results[row] = (less && order < 0) || (equal && order == 0) || (greater && order > 0);
        }
    }
}
