package fogline.engine.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.ArrayColumn;
import fogline.api.data.Batch;
import fogline.api.data.BooleanColumn;
import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.DoubleColumn;
import fogline.api.data.LongColumn;
import fogline.api.data.Type;
import java.util.HexFormat;

/** Writes values as JSON, always on one line. Bytes are Base64, and a double that is not finite is null. */
public final class JsonValues {
    private static final byte[] NULL = "null".getBytes(UTF_8);
    private static final byte[] TRUE = "true".getBytes(UTF_8);
    private static final byte[] FALSE = "false".getBytes(UTF_8);

    /** Room is made for twice as many bytes, in case all need an escape. */
    private static final int MOST_AT_ONCE = 1 << 12;

    /** What follows the backslash, for each control character. */
    private static final String CONTROL_LETTERS = "uuuuuuuubtnufruuuuuuuuuuuuuuuuuu";

    private JsonValues() {}

    public static void write(Type type, Column column, int row, ByteSink sink) {
        // The commonest columns come first, and by class: a call through the interface costs as much as the writing.
        if (column instanceof LongColumn longs && type.kind() == Type.Kind.LONG && !longs.isNull(row)) {
            Numbers.write(longs.values()[row], sink);
        } else if (column instanceof DoubleColumn doubles && !doubles.isNull(row)) {
            writeDouble(doubles.values()[row], sink);
        } else if (column instanceof BytesColumn strings && type.kind() == Type.Kind.STRING && !strings.isNull(row)) {
            writeString(strings.bytes(), strings.start(row), strings.end(row), sink);
        } else {
            writeOther(type, column, row, sink);
        }
    }

    private static void writeOther(Type type, Column column, int row, ByteSink sink) {
        if (column.isNull(row)) {
            sink.put(NULL);
            return;
        }
        switch (type.kind()) {
            case BOOLEAN -> sink.put(((BooleanColumn) column).values()[row] ? TRUE : FALSE);
            case TIMESTAMP, BYTES -> {
                sink.put('"');
                ValueText.write(type, column, row, sink);
                sink.put('"');
            }
            case JSON -> writeJson((BytesColumn) column, row, sink);
            case ARRAY -> writeArray(type.elementType(), (ArrayColumn) column, row, sink);
            default -> sink.put(NULL);
        }
    }

    /** Writes valid UTF-8 as a JSON string, with its quotes. */
    public static void writeString(byte[] text, int from, int to, ByteSink sink) {
        sink.put('"');
        int at = from;
        while (at < to) {
            if (isControl(text[at])) {
                writeControl(text[at++], sink);
            } else {
                at = writeToControl(text, at, at + Math.min(to - at, MOST_AT_ONCE), sink);
            }
        }
        sink.put('"');
    }

    public static void writeString(String text, ByteSink sink) {
        byte[] bytes = text.getBytes(UTF_8);
        writeString(bytes, 0, bytes.length, sink);
    }

    /** One record as a JSON object. {@link JsonObjects} is for writing many. */
    public static String object(Batch batch, int row) {
        ByteSink sink = new ByteSink(128);
        new JsonObjects(batch.schema()).write(batch, row, sink);
        return sink.toString();
    }

    private static void writeDouble(double value, ByteSink sink) {
        if (Double.isFinite(value)) {
            Numbers.write(value, sink);
        } else {
            sink.put(NULL);
        }
    }

    /** Writes up to the first control character, and gives where that is. It copies whole words, and keeps what is plain. */
    private static int writeToControl(byte[] text, int from, int to, ByteSink sink) {
        byte[] into = sink.ensure(2 * (to - from) + Long.BYTES);
        int size = sink.size();
        int at = from;
        while (at < to && !isControl(text[at])) {
            if (text[at] == '"' || text[at] == '\\') {
                into[size++] = '\\';
            }
            long word = Words.upToEnd(text, at);
            Words.put(into, size, word);
            long special = Words.below(' ', word) | Words.equalTo('"', word) | Words.equalTo('\\', word);
            int kept = Math.min(Words.firstSet(special & ~0xFFL), to - at);
            at += kept;
            size += kept;
        }
        sink.resize(size);
        return at;
    }

    private static boolean isControl(byte character) {
        return (character & 0xFF) < ' ';
    }

    private static void writeControl(int character, ByteSink sink) {
        char letter = CONTROL_LETTERS.charAt(character);
        sink.put('\\');
        sink.put(letter);
        if (letter == 'u') {
            sink.put(HexFormat.of().toHexDigits((short) character));
        }
    }

    /** Valid JSON has line breaks only between tokens, so they can go, with the indentation that follows. */
    private static void writeJson(BytesColumn column, int row, ByteSink sink) {
        byte[] json = column.bytes();
        boolean indentation = false;
        for (int at = column.start(row); at < column.end(row); at++) {
            byte character = json[at];
            indentation =
                    character == '\n' || character == '\r' || (indentation && (character == ' ' || character == '\t'));
            if (!indentation) {
                sink.put(character);
            }
        }
    }

    private static void writeArray(Type element, ArrayColumn arrays, int row, ByteSink sink) {
        sink.put('[');
        for (int index = arrays.start(row); index < arrays.end(row); index++) {
            if (index > arrays.start(row)) {
                sink.put(',');
            }
            write(element, arrays.elements(), index, sink);
        }
        sink.put(']');
    }
}
