package fogline.engine.step.keyed;

import fogline.api.data.Column;
import fogline.api.data.DoubleColumn;
import fogline.api.data.LongColumn;
import fogline.api.data.Type;
import java.util.Arrays;

/** Baselines of a long, a timestamp or a double, the last held as its bits. */
final class NumberBaselines implements Baselines {
    private final boolean doubles;
    private final double deadband;
    private final long wholeDeadband;
    private long[] values = new long[0];
    private boolean[] unknown = new boolean[0];

    NumberBaselines(Type type, double deadband) {
        this.doubles = type.equals(Type.DOUBLE);
        this.deadband = deadband;
        this.wholeDeadband = Math.max(1, (long) Math.ceil(deadband));
    }

    @Override
    public Column update(Column readings, int[] ids, int keyCount, boolean[] changed) {
        makeRoom(keyCount);
        long[] met = new long[ids.length];
        boolean[] metNone = new boolean[ids.length];
        for (int row = 0; row < ids.length; row++) {
            int id = ids[row];
            met[row] = values[id];
            metNone[row] = unknown[id];
            if (readings.isNull(row)) {
                continue;
            }
            long reading = doubles
                    ? Double.doubleToRawLongBits(((DoubleColumn) readings).values()[row])
                    : ((LongColumn) readings).values()[row];
            changed[row] = !unknown[id] && differ(values[id], reading);
            if (changed[row] || unknown[id]) {
                values[id] = reading;
                unknown[id] = false;
            }
        }
        return column(met, metNone);
    }

    @Override
    public Column values(int from, int to) {
        return column(Arrays.copyOfRange(values, from, to), Arrays.copyOfRange(unknown, from, to));
    }

    private boolean differ(long one, long other) {
        return doubles
                ? doublesDiffer(Double.longBitsToDouble(one), Double.longBitsToDouble(other))
                : Long.compareUnsigned(Math.max(one, other) - Math.min(one, other), wholeDeadband) >= 0;
    }

    private boolean doublesDiffer(double one, double other) {
        if (Double.isNaN(one) || Double.isNaN(other)) {
            return Double.isNaN(one) != Double.isNaN(other);
        }
        // Readings are written in decimal: 20.1 to 20.4 is a step of 0.3, though in binary it falls just short.
        double rounding = Math.ulp(one) + Math.ulp(other);
        return one != other && Math.abs(one - other) + rounding >= deadband;
    }

    private void makeRoom(int keyCount) {
        int old = values.length;
        if (keyCount > old) {
            values = Arrays.copyOf(values, keyCount + keyCount / 2);
            unknown = Arrays.copyOf(unknown, values.length);
            Arrays.fill(unknown, old, unknown.length, true);
        }
    }

    private Column column(long[] bits, boolean[] nulls) {
        if (!doubles) {
            return new LongColumn(bits.length, bits, nulls);
        }
        double[] numbers = new double[bits.length];
        for (int row = 0; row < bits.length; row++) {
            numbers[row] = Double.longBitsToDouble(bits[row]);
        }
        return new DoubleColumn(bits.length, numbers, nulls);
    }
}
