package fogline.engine.step.window;

/**
 * Windows of one size at regular distances on a line, of times or of record numbers. Window {@code n} starts at
 * {@code offset + n * every}.
 *
 * <p>The line is cut into numbered panes wherever a window starts or ends, so each window is a run of whole panes. That
 * takes at most two cuts for each window, however {@code size} and {@code every} relate.
 */
final class Grid {
    private final long every;
    private final long offset;
    // How far each window's end is past the nearest start.
    private final long remainder;
    private final int panesPerStep;
    private final long panesPerWindow;
    private final long reach;

    Grid(long size, long every, long offset) {
        this.every = every;
        this.offset = offset;
        remainder = size % every;
        panesPerStep = remainder == 0 ? 1 : 2;
        panesPerWindow = size / every * panesPerStep + Long.signum(remainder);
        reach = Math.max(size, every) + Math.abs(offset);
    }

    /** How near the limits of a long a point may be, with no overflow in finding its panes and windows. */
    long reach() {
        return reach;
    }

    long panesPerWindow() {
        return panesPerWindow;
    }

    long paneAt(long point) {
        long step = Math.floorDiv(point - offset, every);
        return remainder == 0 ? step : 2 * step + (point - offset - step * every < remainder ? 0 : 1);
    }

    long paneStart(long pane) {
        return offset + lastWindow(pane) * every + (pane & 1) * remainder;
    }

    long firstPane(long window) {
        return window * panesPerStep;
    }

    /** The pane after the window's last. */
    long endPane(long window) {
        return firstPane(window) + panesPerWindow;
    }

    /** The first window that ends after this pane starts. */
    long firstWindow(long pane) {
        return lastWindow(pane - panesPerWindow) + 1;
    }

    /** The last window that starts no later than this pane. */
    long lastWindow(long pane) {
        return pane >> (panesPerStep - 1);
    }

    /** Whether a pane is in no window, which happens if {@code every} is more than {@code size}. */
    boolean isBetweenWindows(long pane) {
        return firstWindow(pane) > lastWindow(pane);
    }
}
