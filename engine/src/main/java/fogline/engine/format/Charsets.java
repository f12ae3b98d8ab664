package fogline.engine.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Batch;
import fogline.api.data.Names;
import fogline.api.io.Encoding;
import fogline.api.option.FlowException;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;

/** The {@code encoding} option. Formats work in UTF-8, and any other encoding is converted on the way in or out. */
public final class Charsets {
    public static final Option<Charset> ENCODING = Option.withDefault(
            "encoding",
            Shapes.SCALAR.map(Charsets::named).named("encoding"),
            "UTF-8",
            "How the text is stored, such as `windows-1252`, `UTF-16` or `Shift_JIS`.");

    /** What to tell a user whose text is not UTF-8. */
    public static final String ADVICE = "Set encoding to the file's own, such as windows-1252";

    private Charsets() {}

    /** The stream as UTF-8. */
    public static InputStream reading(InputStream stream, String name, Charset charset) {
        return charset.equals(UTF_8) ? stream : new Decoded(stream, name, charset);
    }

    /** A format that writes UTF-8 and has no separator or footer, in the encoding that these options ask for. */
    public static Encoding writing(Options options, Encoding utf8) {
        Charset charset = options.get(ENCODING);
        if (!charset.canEncode()) {
            throw new FlowException(options.place(ENCODING), charset + " can only be read. Write UTF-8 instead.");
        }
        return charset.equals(UTF_8) ? utf8 : new Encoded(utf8, charset);
    }

    private static Charset named(Scalar name) {
        try {
            return Charset.forName(name.text());
        } catch (IllegalArgumentException e) {
            throw name.mistake(name + " is not an encoding. "
                    + Names.hint(
                            name.text(), List.of("UTF-8", "UTF-16", "windows-1252", "ISO-8859-1", "Shift_JIS", "GBK")));
        }
    }

    private static final class Decoded extends InputStream {
        private final Reader reader;
        private final String name;
        private final Charset charset;
        private final char[] characters = new char[64 << 10];
        private InputStream converted = InputStream.nullInputStream();

        Decoded(InputStream stream, String name, Charset charset) {
            this.reader = new InputStreamReader(stream, charset.newDecoder());
            this.name = name;
            this.charset = charset;
        }

        @Override
        public int read() throws IOException {
            return fill() ? converted.read() : -1;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            return fill() ? converted.read(into, offset, length) : -1;
        }

        @Override
        public void close() throws IOException {
            reader.close();
        }

        private boolean fill() throws IOException {
            try {
                int count = converted.available() > 0 ? 0 : reader.read(characters);
                if (count > 0) {
                    converted = new ByteArrayInputStream(new String(characters, 0, count).getBytes(UTF_8));
                }
                return count >= 0;
            } catch (CharacterCodingException e) {
                throw new IOException(
                        name + " holds bytes that are not " + charset + ". Set encoding to the file's own.", e);
            }
        }
    }

    private static final class Encoded implements Encoding {
        private final Encoding utf8;
        private final Charset charset;

        /** The byte-order mark that the charset puts before any text. It belongs only at the start of a stream. */
        private final byte[] mark;

        Encoded(Encoding utf8, Charset charset) {
            this.utf8 = utf8;
            this.charset = charset;
            byte[] one = " ".getBytes(charset);
            this.mark = Arrays.copyOf(one, 2 * one.length - "  ".getBytes(charset).length);
        }

        @Override
        public byte[] header() {
            byte[] header = convert(ByteBuffer.wrap(utf8.header()));
            return header.length == 0 ? mark : header;
        }

        @Override
        public ByteBuffer encode(Batch batch) {
            byte[] bytes = convert(utf8.encode(batch));
            return ByteBuffer.wrap(bytes, mark.length, bytes.length - mark.length);
        }

        @Override
        public byte[] message(Batch batch, int row) {
            return convert(ByteBuffer.wrap(utf8.message(batch, row)));
        }

        private byte[] convert(ByteBuffer bytes) {
            CharBuffer text = UTF_8.decode(bytes);
            try {
                ByteBuffer encoded = charset.newEncoder().encode(text);
                byte[] converted = new byte[encoded.remaining()];
                encoded.get(converted);
                return converted;
            } catch (CharacterCodingException e) {
                String character = Character.toString(Character.codePointAt(text, 0));
                throw new UncheckedIOException(new IOException(
                        "\"" + character + "\" cannot be written in " + charset + ". Set encoding to UTF-8.", e));
            }
        }
    }
}
