package fogline.analytics.motion;

import java.awt.image.Raster;
import java.nio.ByteBuffer;

/**
 * A picture as a coarse grid of brightness. Each cell is the mean of many pixels, which evens out a sensor's noise.
 *
 * @param width that of the picture, as is {@code height}
 * @param cells row by row, from 0 to {@link #WHITE}
 */
record BrightnessGrid(int width, int height, byte[] cells) implements Sight {
    static final int WHITE = 255;

    private static final int MOST_CELLS_A_SIDE = 64;
    private static final int SAMPLES_A_SIDE = 8;
    private static final byte VERSION = 1;

    /** Every how many pixels a picture needs to be sampled, in both directions. */
    static int stride(int width, int height) {
        return Math.max(1, Math.min(Math.min(width, height), cellSide(width, height)) / SAMPLES_A_SIDE);
    }

    /** Takes a picture that was sampled at its {@link #stride}, with brightness in the first band. */
    static BrightnessGrid of(int width, int height, Raster samples) {
        int columns = cellsAlong(width, width, height);
        int rows = cellsAlong(height, width, height);
        int[] sums = new int[columns * rows];
        int[] counts = new int[sums.length];
        int[] line = new int[samples.getWidth()];
        for (int y = 0; y < samples.getHeight(); y++) {
            samples.getSamples(0, y, line.length, 1, 0, line);
            int cell = (int) ((long) y * rows / samples.getHeight()) * columns;
            for (int column = 0, from = 0; column < columns; column++, cell++) {
                int to = (int) ((column + 1L) * line.length / columns);
                sums[cell] += sum(line, from, to);
                counts[cell] += to - from;
                from = to;
            }
        }
        byte[] cells = new byte[sums.length];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = (byte) ((sums[cell] + counts[cell] / 2) / counts[cell]);
        }
        return new BrightnessGrid(width, height, cells);
    }

    /** Nothing if it was stored in another version, since the camera's next frame makes up for it. */
    static Sight fromBytes(ByteBuffer stored) {
        if (stored.get() != VERSION) {
            return NOTHING;
        }
        BrightnessGrid grid = new BrightnessGrid(stored.getInt(), stored.getInt(), new byte[stored.remaining()]);
        stored.get(grid.cells);
        return grid;
    }

    byte[] toBytes() {
        return ByteBuffer.allocate(1 + 2 * Integer.BYTES + cells.length)
                .put(VERSION)
                .putInt(width)
                .putInt(height)
                .put(cells)
                .array();
    }

    int columns() {
        return cellsAlong(width, width, height);
    }

    int brightness(int cell) {
        return cells[cell] & 0xFF;
    }

    private static int cellSide(int width, int height) {
        return Math.max(SAMPLES_A_SIDE, Math.max(width, height) / MOST_CELLS_A_SIDE);
    }

    private static int cellsAlong(int side, int width, int height) {
        return Math.max(1, Math.min(MOST_CELLS_A_SIDE, side / cellSide(width, height)));
    }

    private static int sum(int[] line, int from, int to) {
        int sum = 0;
        for (int x = from; x < to; x++) {
            sum += line[x];
        }
        return sum;
    }
}
