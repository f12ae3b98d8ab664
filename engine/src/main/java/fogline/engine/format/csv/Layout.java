package fogline.engine.format.csv;

import fogline.engine.text.Wording;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How the rows of one file hold the wanted columns.
 *
 * @param cells for each wanted column, the index of its cell
 * @param fewest how many cells a row must have
 * @param most how many cells a row may have. One with more must have no value beyond the first {@code fewest}
 * @param hasPoints whether the first row shows that the decimal mark is a point
 */
record Layout(Separator separator, int[] cells, int fewest, int most, boolean hasPoints) {
    Layout(Separator separator, int[] cells, int fewest, int most) {
        this(separator, cells, fewest, most, false);
    }

    /** Why this record does not fit; null if it does. */
    @Nullable
    String misfit(Cells record) {
        if (record.fault() != null) {
            return record.fault();
        } else if (record.count() < fewest) {
            return count(record.count(), fewest) + ". Is it cut short, or is the separator not \"" + separator + "\"?";
        } else if (record.count() > most && record.filled() > fewest) {
            return count(record.count(), most) + ". A value that holds \"" + separator + "\" needs quotes";
        }
        return null;
    }

    /** Whether a decimal comma in this cell would go unseen, since only columns with no name follow it. */
    boolean maySpill(int cell) {
        return separator.mark() == ',' && cell == fewest - 1 && most > fewest && most < Cells.MOST;
    }

    boolean isSameAs(Layout other) {
        return separator.mark() == other.separator.mark()
                && Arrays.equals(cells, other.cells)
                && fewest == other.fewest
                && most == other.most;
    }

    private static String count(int found, int expected) {
        return "the row has " + Wording.counted(found, "cell") + " instead of " + expected;
    }
}
