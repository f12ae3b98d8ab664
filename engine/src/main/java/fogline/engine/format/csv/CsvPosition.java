package fogline.engine.format.csv;

import fogline.api.io.ReadContext;
import fogline.engine.format.TextPosition;
import fogline.engine.format.Versioned;
import java.io.DataInputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Where a row starts in a CSV file.
 *
 * @param columns a hash of the wanted columns, for which alone the layout holds
 * @param layout that of the file; at its very start, that of the file which it has taken over from by rotation
 */
record CsvPosition(TextPosition text, int columns, Layout layout) {
    private static final int VERSION = 2;

    /** Where a source is told to go on; null at the start. */
    static @Nullable CsvPosition of(ReadContext context) throws IOException {
        byte[] stored = context.position();
        return stored == null ? null : read(stored);
    }

    static CsvPosition read(byte[] stored) throws IOException {
        DataInputStream in = Versioned.read(VERSION, stored);
        TextPosition text = TextPosition.read(in);
        int columns = in.readInt();
        Separator separator = new Separator((char) in.readByte());
        int[] cells = new int[in.readInt()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = in.readInt();
        }
        int fewest = in.readInt();
        int most = in.readInt();
        boolean hasPoints = in.available() > 0 && in.readBoolean();
        return new CsvPosition(text, columns, new Layout(separator, cells, fewest, most, hasPoints));
    }

    byte[] bytes() {
        return Versioned.write(VERSION, out -> {
            text.write(out);
            out.writeInt(columns);
            out.writeByte(layout.separator().mark());
            out.writeInt(layout.cells().length);
            for (int cell : layout.cells()) {
                out.writeInt(cell);
            }
            out.writeInt(layout.fewest());
            out.writeInt(layout.most());
            if (layout.hasPoints()) {
                out.writeBoolean(true);
            }
        });
    }
}
