package fogline.engine.expression;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.DoubleColumn;
import fogline.api.data.LongColumn;
import fogline.api.data.Type;
import fogline.engine.expression.function.Operand;
import fogline.engine.value.ValueText;
import org.jspecify.annotations.Nullable;

/** {@code + - * /} on two longs or two doubles. */
record Arithmetic(char operator, Expression left, Expression right) implements Expression {
    static Expression of(char operator, Expression left, Expression right) {
        boolean whole = operator != '/'
                && !left.type().equals(Type.DOUBLE)
                && !right.type().equals(Type.DOUBLE);
        Type type = whole ? Type.LONG : Type.DOUBLE;
        return new Arithmetic(operator, Casts.cast(left, type), Casts.cast(right, type));
    }

    @Override
    public Type type() {
        return left.type();
    }

    @Override
    public Column evaluate(Batch batch, Failures failures) {
        Operand a = Constant.operand(left, batch, failures);
        Operand b = Constant.operand(right, batch, failures);
        boolean[] nulls = RowSets.eitherNull(a, b, batch.size());
        return a.column() instanceof LongColumn
                ? longs(a, b, new long[batch.size()], nulls, failures)
                : doubles(a, b, new double[batch.size()], nulls, failures);
    }

    private Column longs(Operand a, Operand b, long[] results, boolean @Nullable [] nulls, Failures failures) {
        long[] x = ((LongColumn) a.column()).values();
        long[] y = ((LongColumn) b.column()).values();
        for (int row = 0; row < results.length; row++) {
            if (nulls == null || !nulls[row]) {
                try {
                    results[row] = apply(x[row & a.mask()], y[row & b.mask()]);
                } catch (ArithmeticException e) {
                    failures.add(row, tooLarge(a, b, row));
                }
            }
        }
        return new LongColumn(results.length, results, nulls);
    }

    private Column doubles(Operand a, Operand b, double[] results, boolean @Nullable [] given, Failures failures) {
        double[] x = ((DoubleColumn) a.column()).values();
        double[] y = ((DoubleColumn) b.column()).values();
        boolean[] nulls = given;
        for (int row = 0; row < results.length; row++) {
            if (nulls != null && nulls[row]) {
                continue;
            }
            double result = apply(x[row & a.mask()], y[row & b.mask()]);
            if (Double.isFinite(result)) {
                results[row] = result;
            } else if (operator == '/' && y[row & b.mask()] == 0) {
                nulls = nulls == null ? new boolean[results.length] : nulls;
                nulls[row] = true;
            } else {
                failures.add(row, tooLarge(a, b, row));
            }
        }
        return new DoubleColumn(results.length, results, nulls);
    }

    private long apply(long x, long y) {
        return switch (operator) {
            case '+' -> Math.addExact(x, y);
            case '-' -> Math.subtractExact(x, y);
            default -> Math.multiplyExact(x, y);
        };
    }

    private double apply(double x, double y) {
        return switch (operator) {
            case '+' -> x + y;
            case '-' -> x - y;
            case '*' -> x * y;
            default -> x / y;
        };
    }

    private String tooLarge(Operand a, Operand b, int row) {
        return ValueText.of(type(), a.column(), row & a.mask()) + " " + operator + " "
                + ValueText.of(type(), b.column(), row & b.mask()) + " overflows a " + type();
    }
}
