package fogline.engine.file;

import fogline.api.data.Names;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Files whose names end in {@code .gz}. Such a file may be several packed members, one after another. */
final class Gzip {
    private static final String EXTENSION = ".gz";
    private static final int BUFFER_BYTES = 64 << 10;

    private Gzip() {}

    static boolean isPacked(String name) {
        return Names.fold(name).endsWith(EXTENSION);
    }

    /** The name without that ending. */
    static String plain(String name) {
        return isPacked(name) ? name.substring(0, name.length() - EXTENSION.length()) : name;
    }

    static InputStream unpacking(String name, InputStream stored) throws IOException {
        return isPacked(name) ? new GZIPInputStream(stored, BUFFER_BYTES) : stored;
    }

    static OutputStream packing(String name, OutputStream stored) throws IOException {
        return isPacked(name) ? new GZIPOutputStream(stored, BUFFER_BYTES, true) : stored;
    }
}
