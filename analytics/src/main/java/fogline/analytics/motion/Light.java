package fogline.analytics.motion;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;

/** Guesses at how the light has changed between two frames. Each tells what a brightness of the first has become. */
final class Light {
    /** Added before dividing, so that noise in the dark does not decide a ratio. */
    private static final double FLOOR = 1;

    private Light() {}

    /** Medians are used here and below, so that what moves has little say. */
    static int[] shifted(BrightnessGrid before, BrightnessGrid now) {
        double step = median(now, cell -> now.brightness(cell) - before.brightness(cell));
        return table(level -> (int) (level + step));
    }

    static int[] scaled(BrightnessGrid before, BrightnessGrid now) {
        double ratio = median(now, cell -> (now.brightness(cell) + FLOOR) / (before.brightness(cell) + FLOOR));
        return table(level -> (int) Math.round((level + FLOOR) * ratio - FLOOR));
    }

    static int[] unchanged() {
        return table(level -> level);
    }

    /** Any change that keeps darker things darker, such as that of a camera's own exposure curve. */
    static int[] bent(BrightnessGrid before, BrightnessGrid now) {
        int[] upToBefore = cellsUpTo(before);
        int[] upToNow = cellsUpTo(now);
        int[] table = new int[upToBefore.length];
        for (int level = 0, other = 0; level < table.length; level++) {
            int middleRank = ((level == 0 ? 0 : upToBefore[level - 1]) + upToBefore[level] + 1) / 2;
            while (upToNow[other] < middleRank) {
                other++;
            }
            table[level] = other;
        }
        return table;
    }

    private static int[] cellsUpTo(BrightnessGrid grid) {
        int[] counts = new int[BrightnessGrid.WHITE + 1];
        for (int cell = 0; cell < grid.cells().length; cell++) {
            counts[grid.brightness(cell)]++;
        }
        for (int level = 1; level < counts.length; level++) {
            counts[level] += counts[level - 1];
        }
        return counts;
    }

    private static int[] table(IntUnaryOperator change) {
        int[] table = new int[BrightnessGrid.WHITE + 1];
        Arrays.setAll(table, level -> Math.max(0, Math.min(BrightnessGrid.WHITE, change.applyAsInt(level))));
        return table;
    }

    private static double median(BrightnessGrid grid, IntToDoubleFunction ofCell) {
        double[] values = new double[grid.cells().length];
        Arrays.setAll(values, ofCell);
        Arrays.sort(values);
        return values[values.length / 2];
    }
}
