package fogline.engine.file;

import fogline.api.io.Encoding;
import fogline.api.io.WriteContext;
import fogline.engine.format.Versioned;
import fogline.engine.state.Checksum;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * What a checkpoint holds of a sink that writes files.
 *
 * @param output as {@link FileOutput#identity} gives it
 * @param framing a checksum of the format's header, separator and footer
 */
record WritePosition(String output, int framing, List<Extent> extents) {
    private static final int VERSION = 1;

    static WritePosition of(FileOutput plan, WriteContext context, List<Extent> extents) {
        Encoding encoding = plan.encoding();
        int framing = Checksum.of(encoding.header(), encoding.separator(), encoding.footer());
        return new WritePosition(plan.identity(context), framing, extents);
    }

    static WritePosition read(byte[] stored) throws IOException {
        DataInputStream in = Versioned.read(VERSION, stored);
        WritePosition position = new WritePosition(in.readUTF(), in.readInt(), new ArrayList<>());
        while (in.available() > 0) {
            position.extents.add(Extent.read(in));
        }
        return position;
    }

    byte[] bytes() {
        return Versioned.write(VERSION, out -> {
            out.writeUTF(output);
            out.writeInt(framing);
            for (Extent extent : extents) {
                extent.write(out);
            }
        });
    }
}
