package fogline.engine.text;

import fogline.api.option.Place;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Converts between offsets in a text and places in its file. */
public final class Lines {
    private final String file;
    private final int[] starts;

    public Lines(Path file, String text) {
        this.file = file.toString();
        IntStream breaks = IntStream.iterate(text.indexOf('\n'), at -> at >= 0, at -> text.indexOf('\n', at + 1));
        starts = IntStream.concat(IntStream.of(0), breaks.map(at -> at + 1)).toArray();
    }

    public Place place(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        int line = found >= 0 ? found : -found - 2;
        return new Place(file, line + 1, offset - starts[line] + 1, 1);
    }

    public int offset(int line, int column) {
        return starts[Math.min(Math.max(line, 1), starts.length) - 1] + Math.max(column, 1) - 1;
    }
}
