package fogline.engine.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.List;

/** Refuses a stream whose first bytes show that it is no UTF-8 text, since each record would be garbled or a reject. */
public final class Signatures {
    private static final List<String> UTF_16 = List.of("\u00ff\u00fe", "\u00fe\u00ff", "{\0", "[\0", "\0{\0", "\0[\0");

    private Signatures() {}

    /** For a format that has the option {@code encoding}. */
    public static void refuseBinary(String name, byte[] bytes, int length) throws IOException {
        refuseBinary(name, bytes, length, "is UTF-16 text. Set encoding: UTF-16, or save it as UTF-8.");
    }

    /** The same, with the words that follow the name of a stream in UTF-16. */
    public static void refuseBinary(String name, byte[] bytes, int length, String ofUtf16) throws IOException {
        String start = new String(bytes, 0, Math.min(length, Long.BYTES), ISO_8859_1);
        if (start.startsWith("\u001f\u008b")) {
            throw new IOException(name + " is compressed with gzip. Give it a name that ends in .gz, or unpack it.");
        } else if (start.startsWith("PK\u0003\u0004") || start.startsWith("\u00d0\u00cf\u0011\u00e0")) {
            throw new IOException(name + " is a zip archive or a spreadsheet. Unpack it, or save it as CSV.");
        }
        for (String mark : UTF_16) {
            if (start.startsWith(mark)) {
                throw new IOException(name + " " + ofUtf16);
            }
        }
    }
}
