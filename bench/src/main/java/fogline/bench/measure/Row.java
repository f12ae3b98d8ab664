package fogline.bench.measure;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * One row of output, in a form that is the same whichever engine wrote it.
 *
 * @param exact the names of all fields, and the values that must be equal
 * @param decimals the floating-point values, whose last digits depend on the order of adding
 */
record Row(String exact, double[] decimals) implements Comparable<Row> {
    private static final double RELATIVE_TOLERANCE = 1e-9;

    boolean agreesWith(Row other) {
        return exact.equals(other.exact)
                && IntStream.range(0, decimals.length).allMatch(index -> near(decimals[index], other.decimals[index]));
    }

    private static boolean near(double one, double other) {
        return Math.abs(one - other) <= RELATIVE_TOLERANCE * Math.min(Math.abs(one), Math.abs(other));
    }

    @Override
    public int compareTo(Row other) {
        int order = exact.compareTo(other.exact);
        return order != 0 ? order : Arrays.compare(decimals, other.decimals);
    }

    String description() {
        StringBuilder text = new StringBuilder(exact.strip());
        for (double decimal : decimals) {
            text.replace(text.indexOf("=~") + 1, text.indexOf("=~") + 2, Double.toString(decimal));
        }
        return text.toString();
    }
}
