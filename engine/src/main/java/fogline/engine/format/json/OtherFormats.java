package fogline.engine.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Names;
import fogline.api.io.DeclaredField;
import fogline.engine.format.Chunk;
import fogline.engine.format.JsonSyntax;
import fogline.engine.format.Lines;
import fogline.engine.value.BadValue;
import java.io.IOException;
import java.util.List;

/** Recognises the start of a stream that is plainly in another format. A first line that is merely bad is not enough. */
final class OtherFormats {
    private static final int LONGEST_LOOK = 4096;

    private OtherFormats() {}

    /** The sign of CSV is a header that names a declared field. */
    static void refuseCsv(Chunk first, List<DeclaredField> fields) throws IOException {
        String line = line(first, start(first));
        if (line.contains("{") || line.startsWith("[") || line.contains("\":")) {
            return;
        }
        List<String> cells = List.of(line.replace("\"", "").split("[,;\t|]", -1));
        if (cells.size() > 1
                && fields.stream()
                        .flatMap(field -> field.from().stream())
                        .anyMatch(column -> Names.indexOf(cells, column) >= 0)) {
            throw new IOException(first.name() + " looks like CSV, not JSON. Set \"format: csv\".");
        }
    }

    /** The sign of a document is a first value that goes on in the next line, or an array too long to be a line. */
    static void refuseDocument(Chunk first) throws IOException {
        byte[] bytes = first.bytes();
        int start = start(first);
        if (!JsonSyntax.isContainer(bytes[start]) || isWholeOnItsLine(bytes, start)) {
            return;
        }
        int endOfLine = Lines.nextBreak(bytes, start, first.length());
        int next = JsonSyntax.ANY_LAYOUT.skipSpace(bytes, endOfLine);
        String line = line(first, start).strip();
        boolean goesOn = bytes[next] == '"' || (next > endOfLine && bytes[next - 1] == ' ' && !line.endsWith("}"));
        boolean openArray = bytes[start] == '[' && (line.equals("[") || line.endsWith("},") || first.isRefused());
        if (goesOn || openArray) {
            throw new IOException(
                    first.name() + " looks like a JSON document, not one object on each line. Set \"format: json\".");
        }
    }

    private static boolean isWholeOnItsLine(byte[] bytes, int start) {
        try {
            return JsonSyntax.ONE_LINE.value(bytes, start, 0) > start;
        } catch (BadValue e) {
            return false;
        }
    }

    private static int start(Chunk chunk) {
        return JsonSyntax.ANY_LAYOUT.skipSpace(chunk.bytes(), 0);
    }

    private static String line(Chunk chunk, int start) {
        int end = Lines.nextBreak(chunk.bytes(), start, Math.min(chunk.length(), start + LONGEST_LOOK));
        return new String(chunk.bytes(), start, end - start, UTF_8);
    }
}
