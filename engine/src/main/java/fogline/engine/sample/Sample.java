package fogline.engine.sample;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.engine.format.Utf8;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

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

    static Sample read(Path file) throws IOException {
        int most = MOST_MEBIBYTES << 20;
        byte[] bytes = start(file, most + 1);
        boolean whole = bytes.length <= most;
        Charset encoding = encodingOf(bytes, whole);
        String name =
                String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        String text = new String(bytes, encoding);
        if (text.startsWith(AVRO_MARK)) {
            return new Sample(name, AVRO_MARK, whole, encoding);
        }
        int end = whole ? 0 : Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
        text = text.substring(text.startsWith("\uFEFF") ? 1 : 0, end > 0 ? end : text.length());
        if (text.isBlank()) {
            throw new IOException(file + " is empty. A sample needs some records.");
        } else if (text.chars().filter(unit -> unit < '\t').count() > 1 + text.length() / 200) {
            throw new IOException(
                    file + " is not text in UTF-8. A sample is CSV, JSON, Avro or lines of text, plain or gzip;"
                            + " save a spreadsheet as CSV first.");
        }
        return new Sample(name, text, whole, encoding);
    }

    boolean isAvro() {
        return text.equals(AVRO_MARK);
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

    private static byte[] start(Path file, int count) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + " is a folder. Name one of the files in it.");
        }
        try (InputStream stream = new BufferedInputStream(Files.newInputStream(file))) {
            stream.mark(2);
            boolean packed = ((stream.read() << 8) | stream.read()) == GZIP_MARK;
            stream.reset();
            try (InputStream unpacked = packed ? new GZIPInputStream(stream) : stream) {
                return unpacked.readNBytes(count);
            }
        } catch (NoSuchFileException e) {
            throw new IOException("there is no file " + file + ".", e);
        } catch (AccessDeniedException e) {
            throw new IOException("you have no permission to read " + file + ".", e);
        } catch (IOException e) {
            throw new IOException(file + " cannot be read: " + e.getMessage(), e);
        }
    }

    /** Any other encoding is read as Western European text, and the flow says that this is a guess. */
    private static Charset encodingOf(byte[] bytes, boolean whole) {
        String mark = HexFormat.of().formatHex(bytes, 0, Math.min(2, bytes.length));
        if (mark.equals("fffe") || mark.equals("feff")) {
            return StandardCharsets.UTF_16;
        }
        int end = bytes.length;
        while (!whole && end > 0 && bytes[end - 1] < 0) {
            end--;
        }
        return Utf8.isValid(bytes, 0, end) ? UTF_8 : Charset.forName("windows-1252");
    }
}
