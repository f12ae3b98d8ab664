package fogline.analytics.motion;

/**
 * Tells how much has moved between two frames: the share of cells that the best guess at a change of light leaves
 * unexplained. A cell counts only if a neighbour does too, since noise strikes single ones.
 *
 * @param threshold the change of brightness that is still no motion
 */
record Difference(int threshold) {
    double share(BrightnessGrid before, BrightnessGrid now) {
        if (before.width() != now.width() || before.height() != now.height()) {
            return 0;
        }
        int moved = moved(before, now, Light.unchanged());
        if (moved > 0) {
            // What is washed out in one frame cannot tell the other, so the guesses start from the one with more
            // detail.
            boolean forward = washedOut(before) <= washedOut(now);
            BrightnessGrid from = forward ? before : now;
            BrightnessGrid to = forward ? now : before;
            moved = Math.min(moved, moved(from, to, Light.shifted(from, to)));
            moved = Math.min(moved, moved(from, to, Light.scaled(from, to)));
            moved = Math.min(moved, movedDespiteCurve(from, to));
        }
        return (double) moved / now.cells().length;
    }

    /** A curve could flatten a thing into a plain background, so it must also explain the way back, washing out aside. */
    private int movedDespiteCurve(BrightnessGrid from, BrightnessGrid to) {
        int excused = 2 * washedOut(to) < to.cells().length ? washedOut(to) - washedOut(from) : 0;
        return Math.max(moved(from, to, Light.bent(from, to)), moved(to, from, Light.bent(to, from)) - excused);
    }

    private int washedOut(BrightnessGrid grid) {
        int count = 0;
        for (int cell = 0; cell < grid.cells().length; cell++) {
            int level = grid.brightness(cell);
            count += level <= threshold || level >= BrightnessGrid.WHITE - threshold ? 1 : 0;
        }
        return count;
    }

    private int moved(BrightnessGrid from, BrightnessGrid to, int[] light) {
        int columns = to.columns();
        // A border of still cells spares the edges a case of their own.
        int pitch = columns + 2;
        boolean[] changed = new boolean[pitch * (to.cells().length / columns + 2)];
        for (int cell = 0; cell < to.cells().length; cell++) {
            changed[(cell / columns + 1) * pitch + cell % columns + 1] =
                    Math.abs(to.brightness(cell) - light[from.brightness(cell)]) > threshold;
        }
        int count = 0;
        for (int at = 0; at < changed.length; at++) {
            if (changed[at]
                    && (changed[at - 1] || changed[at + 1] || near(changed, at - pitch) || near(changed, at + pitch))) {
                count++;
            }
        }
        return count;
    }

    private static boolean near(boolean[] changed, int at) {
        return changed[at - 1] || changed[at] || changed[at + 1];
    }
}
