package fogline.engine.format.csv;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How the rows of one file hold the wanted columns.
 *
 * @param cells for each wanted column, the index of its cell
 * @param fewest how many cells a row must have
 * @param most how many cells a row may have, not counting empty ones at its end
 */
record Layout(Separator separator, int[] cells, int fewest, int most) {
    /** Why this record does not fit; null if it does. */
    @Nullable
    String misfit(Cells record) {
        if (record.fault() != null) {
            return record.fault();
        } else if (record.count() < fewest) {
            return count(record.count(), fewest) + ". Is it cut short, or is the separator not \"" + separator + "\"?";
        } else if (record.count() > most && record.filled() > most) {
            return count(record.filled(), most) + ". A value that holds \"" + separator + "\" needs quotes";
        }
        return null;
    }

    boolean isSameAs(Layout other) {
        return separator.mark() == other.separator.mark()
                && Arrays.equals(cells, other.cells)
                && fewest == other.fewest
                && most == other.most;
    }

    private static String count(int found, int expected) {
        return "the row has " + found + (found == 1 ? " cell" : " cells") + " instead of " + expected;
    }
}
