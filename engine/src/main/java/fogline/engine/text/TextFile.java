package fogline.engine.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.option.FlowException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of a file, with no byte-order mark and with a line feed for every line break. */
public final class TextFile {
    private static final int START_BYTES = 1 << 20;
    private static final Pattern XML_ENCODING = Pattern.compile("<\\?xml[^>]*encoding\\s*=\\s*[\"']([A-Za-z][\\w.-]*)");

    private TextFile() {}

    /** The kind is what the file holds, such as "a workflow". */
    public static String read(Path file, String kind, int mostMebibytes) throws IOException {
        int most = mostMebibytes << 20;
        if (Files.size(file) > most) {
            throw tooLarge(file, kind, mostMebibytes);
        }
        byte[] bytes = bytes(file, most + 1);
        if (bytes.length > most) {
            throw tooLarge(file, kind, mostMebibytes);
        }
        Charset charset = charset(file, bytes);
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        try {
            return tidied(charset.newDecoder().decode(buffer).toString());
        } catch (CharacterCodingException e) {
            String before = tidied(new String(bytes, 0, buffer.position(), charset));
            throw new FlowException(
                    new Lines(file, before).place(before.length()),
                    "this is not " + charset + " text. Unpack the file if it is compressed, or save it as UTF-8.");
        }
    }

    /** Enough to tell the format by. */
    public static String start(Path file) throws IOException {
        byte[] bytes = bytes(file, START_BYTES);
        return tidied(new String(bytes, charset(file, bytes)));
    }

    private static byte[] bytes(Path file, int most) throws IOException {
        try (InputStream stream = Files.newInputStream(file)) {
            return stream.readNBytes(most);
        }
    }

    private static IOException tooLarge(Path file, String kind, int mostMebibytes) {
        return new FileSystemException(
                file.toString(), null, "this is too large for " + kind + ", which may have " + mostMebibytes + " MiB");
    }

    private static Charset charset(Path file, byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, 200), ISO_8859_1);
        Matcher declared = XML_ENCODING.matcher(start);
        if (start.startsWith("\u00FF\u00FE") || start.startsWith("\u00FE\u00FF")) {
            return UTF_16;
        } else if (!declared.lookingAt()) {
            return UTF_8;
        } else if (!Charset.isSupported(declared.group(1))) {
            throw new FlowException(
                    new Lines(file, start).place(declared.start(1)),
                    "the encoding \"" + declared.group(1) + "\" is unknown. Save the file as UTF-8.");
        }
        return Charset.forName(declared.group(1));
    }

    private static String tidied(String text) {
        return text.substring(text.startsWith("\uFEFF") ? 1 : 0)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }
}
