package fogline.engine.sample;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.engine.format.Lines;
import fogline.engine.format.csv.Separator;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The start of a file, unpacked.
 *
 * @param name the file's name in lower case, without {@code .gz}
 * @param text whole lines, if it has any
 * @param whole whether this is all of the file
 * @param encoding what the file was read as
 */
record Sample(String name, String text, boolean whole, Charset encoding) {
    static final int MOST_MEBIBYTES = 4;

    private static final int GZIP_MARK = 0x1F8B;
    private static final String AVRO_MARK = "Obj\1";

    /** @param stated the file's encoding; null for UTF-8, or UTF-16 with a byte-order mark */
    static Sample read(Path file, @Nullable Charset stated) throws IOException {
        int most = MOST_MEBIBYTES << 20;
        byte[] bytes = start(file, most + 1);
        boolean whole = bytes.length <= most;
        Charset encoding = stated != null ? stated : startsAsUtf16(bytes) ? StandardCharsets.UTF_16 : UTF_8;
        String name =
                String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        String text = new String(bytes, encoding);
        if (text.startsWith(AVRO_MARK)) {
            return new Sample(name, AVRO_MARK, whole, encoding);
        }
        int end = whole ? 0 : Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
        text = text.substring(text.startsWith("\uFEFF") ? 1 : 0, end > 0 ? end : text.length());
        if (text.isBlank()) {
            throw new IOException(file + " is empty. It needs some records.");
        } else if (text.chars().filter(unit -> unit < '\t').count() > 1 + text.length() / 200) {
            throw new IOException(file + " is not text in UTF-8, plain or gzip. Save a spreadsheet as CSV first.");
        }
        Sample sample = new Sample(name, text, whole, encoding);
        // JSON has no other encoding, so there a bad byte spoils only its record.
        if (stated == null && encoding.equals(UTF_8) && !sample.isJson()) {
            checkUtf8(file, bytes, whole);
        }
        return sample;
    }

    boolean isAvro() {
        return text.equals(AVRO_MARK);
    }

    /** The text without a first line that names the separator. */
    String table() {
        return announced() == null ? text : text.substring(firstLine().length());
    }

    /** Those that a table in it may have. */
    List<Separator> separators() {
        Separator announced = announced();
        return announced == null
                        || Separator.USUAL.stream()
                                .anyMatch(usual -> usual.toString().equals(announced.toString()))
                ? Separator.USUAL
                : List.of(announced);
    }

    private @Nullable Separator announced() {
        return Separator.announcedBy(firstLine());
    }

    private String firstLine() {
        return text.lines().findFirst().orElse("");
    }

    boolean isNamedAsTable() {
        return name.endsWith(".csv") || name.endsWith(".tsv");
    }

    boolean isJson() {
        return name.matches(".*\\.(json|jsonl|ndjson)")
                || (!isNamedAsTable()
                        && Pattern.compile("\\s*+(\\[\\s*+)?\\{\\s*+[\"}]")
                                .matcher(text)
                                .lookingAt());
    }

    /** The file's bytes, unpacked if they are gzip. */
    static InputStream open(Path file) throws IOException {
        InputStream stream = new BufferedInputStream(Files.newInputStream(file));
        try {
            stream.mark(2);
            boolean packed = ((stream.read() << 8) | stream.read()) == GZIP_MARK;
            stream.reset();
            return packed ? new GZIPInputStream(stream) : stream;
        } catch (IOException e) {
            stream.close();
            throw e;
        }
    }

    private static byte[] start(Path file, int count) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + " is a folder. Name one of the files in it.");
        }
        try (InputStream stream = open(file)) {
            return stream.readNBytes(count);
        } catch (NoSuchFileException e) {
            throw new IOException("there is no file " + file + ".", e);
        } catch (AccessDeniedException e) {
            throw new IOException("you have no permission to read " + file + ".", e);
        } catch (IOException e) {
            throw new IOException(file + " cannot be read: " + e.getMessage(), e);
        }
    }

    private static boolean startsAsUtf16(byte[] bytes) {
        String mark = HexFormat.of().formatHex(bytes, 0, Math.min(2, bytes.length));
        return mark.equals("fffe") || mark.equals("feff");
    }

    /** A wrong guess at another encoding would garble letters, and nothing would show it. */
    private static void checkUtf8(Path file, byte[] bytes, boolean whole) throws IOException {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        if (UTF_8.newDecoder()
                .decode(buffer, CharBuffer.allocate(bytes.length), whole)
                .isError()) {
            throw new IOException(file + " is not UTF-8, at line " + (1 + Lines.count(bytes, 0, buffer.position()))
                    + ". Save it as that, or name its encoding, as in --encoding windows-1252.");
        }
    }
}
