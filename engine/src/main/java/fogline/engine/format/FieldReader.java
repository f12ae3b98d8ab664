package fogline.engine.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.ArrayColumn;
import fogline.api.data.BooleanColumn;
import fogline.api.data.BytesColumn;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.DoubleColumn;
import fogline.api.data.LongColumn;
import fogline.api.data.Names;
import fogline.api.data.Type;
import fogline.api.data.Values;
import fogline.api.io.DeclaredField;
import fogline.engine.text.Typography;
import fogline.engine.value.BadValue;
import fogline.engine.value.ByteSink;
import fogline.engine.value.Numbers;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the values of one declared field into its column. Many threads may share it.
 *
 * <p>Each method adds one row to a builder of the field's type, or adds nothing and throws {@link BadValue}.
 * {@link #reason} words the failure for a reject.
 */
public final class FieldReader {
    /** Each word for true stands just before its word for false. */
    private static final List<String> BOOLEANS =
            List.of("true", "false", "1", "0", "on", "off", "yes", "no", "t", "f", "y", "n", "1.0", "0.0");

    private static final byte[] TRUE = "true".getBytes(UTF_8);
    private static final byte[] FALSE = "false".getBytes(UTF_8);

    private final DeclaredField field;
    private final Type type;
    private final NullSpellings nulls;
    private final @Nullable FieldReader elements;

    public FieldReader(DeclaredField field) {
        this(field, field.type());
    }

    private FieldReader(DeclaredField field, Type type) {
        this.field = field;
        this.type = type;
        this.nulls = new NullSpellings(field.nulls(), type.isNumber() || type.kind() == Type.Kind.TIMESTAMP);
        this.elements = type.kind() == Type.Kind.ARRAY ? new FieldReader(field, type.elementType()) : null;
    }

    public DeclaredField field() {
        return field;
    }

    public String reason(BadValue failure) {
        return "field \"" + field.name() + "\": " + failure.reason();
    }

    /**
     * Reads valid UTF-8, such as a cell. Nothing is NULL; so is only space, in anything but a string. Bytes are Base64,
     * and arrays are JSON.
     */
    public void read(byte[] text, int from, int to, ColumnBuilder into) {
        int start = from;
        int end = to;
        while (start < end && isSpace(text[start])) {
            start++;
        }
        while (start < end && isSpace(text[end - 1])) {
            end--;
        }
        boolean isString = type.kind() == Type.Kind.STRING;
        if ((isString ? from == to : start == end) || (!nulls.isEmpty() && nulls.contains(text, start, end))) {
            into.addNull();
        } else if (isString) {
            ((BytesColumn.Builder) into).add(text, from, to);
        } else {
            try {
                convert(text, start, end, into);
            } catch (BadValue failure) {
                readTypeset(text, start, end, into, failure);
            }
        }
    }

    /** A value may have failed only for a no-break space or a typeset minus sign. */
    private void readTypeset(byte[] text, int from, int to, ColumnBuilder into, BadValue failure) {
        String written = new String(text, from, to - from, UTF_8);
        String plain = Typography.plain(written);
        if (plain.equals(written) || elements != null || type.kind() == Type.Kind.JSON) {
            throw failure;
        }
        byte[] bytes = plain.getBytes(UTF_8);
        read(Chunk.padded(bytes, 0, bytes.length), 0, bytes.length, into);
    }

    /** As {@link #read}, for text that is plainly there, such as a cell in quotes: a string may then be empty. */
    public void readKeepingEmpty(byte[] text, int from, int to, ColumnBuilder into) {
        if (from == to && type.kind() == Type.Kind.STRING && !nulls.contains(text, from, to)) {
            ((BytesColumn.Builder) into).add(text, from, to);
        } else {
            read(text, from, to, into);
        }
    }

    /** Adds one part of a joined {@code from} to the text that {@link #read} will get. A NULL part is left out. */
    public void join(byte[] text, int from, int to, ByteSink joined) {
        if (from < to && !nulls.contains(text, from, to)) {
            if (joined.size() > 0) {
                joined.put(' ');
            }
            joined.put(text, from, to);
        }
    }

    /** Reads what is known about the record at this mark. */
    public void readMetadata(Metadata metadata, Chunk chunk, int mark, ColumnBuilder into) {
        if (metadata == Metadata.RECEIVED && into instanceof LongColumn.Builder times) {
            long nanos = chunk.received(mark);
            times.add(type.kind() == Type.Kind.LONG ? nanos / Math.max(1, field.nanosPerUnit()) : nanos);
            return;
        }
        byte[] text = metadata.text(field, chunk, mark);
        if (type.kind() == Type.Kind.BYTES && text.length > 0) {
            ((BytesColumn.Builder) into).add(text, 0, text.length);
        } else if (Utf8.isValid(text, 0, text.length)) {
            read(text, 0, text.length, into);
        } else {
            throw new BadValue("the " + (metadata == Metadata.KEY ? "key" : "record")
                    + " is not valid UTF-8. Declare the field as bytes");
        }
    }

    /** Reads a valid JSON value. A string is read as its text would be, and any value can be read as a string. */
    public void readJson(byte[] json, int from, int to, ColumnBuilder into) {
        if (json[from] == 'n') {
            into.addNull();
        } else if (type.kind() == Type.Kind.JSON) {
            readAsItCame(json, from, to, into);
        } else if (json[from] == '"') {
            readString(json, from, to, into);
        } else if (elements != null) {
            readArray(elements, json, from, to, (ArrayColumn.Builder) into);
        } else if (type.kind() == Type.Kind.BYTES) {
            throw BadValue.of(json, from, to, "is not a Base64 string");
        } else {
            read(json, from, to, into);
        }
    }

    private void readAsItCame(byte[] json, int from, int to, ColumnBuilder into) {
        int quote = json[from] == '"' ? 1 : 0;
        if (nulls.contains(json, from + quote, to - quote)) {
            into.addNull();
        } else {
            ((BytesColumn.Builder) into).add(json, from, to);
        }
    }

    private void readString(byte[] json, int from, int to, ColumnBuilder into) {
        if (to - from == 2 && into instanceof BytesColumn.Builder strings && !nulls.contains(json, from, from)) {
            strings.add(json, from, from);
        } else if (JsonStrings.isPlain(json, from, to)) {
            read(json, from + 1, to - 1, into);
        } else {
            ByteSink text = JsonStrings.text(json, from, to);
            read(text.bytes(), 0, text.size(), into);
        }
    }

    private static void readArray(FieldReader elements, byte[] json, int from, int to, ArrayColumn.Builder into) {
        if (json[from] != '[') {
            throw BadValue.of(json, from, to, "is not an array");
        }
        JsonSyntax syntax = JsonSyntax.ANY_LAYOUT;
        int position = syntax.open(json, from, 0);
        try {
            while (json[position] != ']') {
                int end = syntax.value(json, position, 0);
                elements.readJson(json, position, end, into.elements());
                position = syntax.next(json, end, ']');
            }
        } catch (BadValue failure) {
            into.truncate(into.size());
            throw failure;
        }
        into.endArray();
    }

    private void convert(byte[] text, int from, int to, ColumnBuilder into) {
        switch (type.kind()) {
            case BOOLEAN -> ((BooleanColumn.Builder) into).add(parseBoolean(text, from, to));
            case LONG -> ((LongColumn.Builder) into).add(Numbers.parseLong(text, from, to));
            case DOUBLE -> ((DoubleColumn.Builder) into).add(Numbers.parseDouble(text, from, to));
            case TIMESTAMP -> ((LongColumn.Builder) into).add(TimestampReader.read(field, text, from, to));
            case BYTES -> Values.add(into, parseBase64(text, from, to));
            case JSON, ARRAY -> readJson(checkedJson(text, from, to), 0, to - from, into);
            case STRING, NULL -> into.addNull();
        }
    }

    private static boolean parseBoolean(byte[] text, int from, int to) {
        byte[] likely = to - from == TRUE.length ? TRUE : FALSE;
        if (Arrays.equals(likely, 0, likely.length, text, from, to)) {
            return to - from == TRUE.length;
        } else if (to - from == 1 && (text[from] == '0' || text[from] == '1')) {
            return text[from] == '1';
        }
        int index = BOOLEANS.indexOf(Names.fold(new String(text, from, to - from, UTF_8)));
        if (index < 0) {
            throw BadValue.of(text, from, to, "is not true or false");
        }
        return index % 2 == 0;
    }

    private static byte[] parseBase64(byte[] text, int from, int to) {
        try {
            return Base64.getDecoder().decode(Arrays.copyOfRange(text, from, to));
        } catch (IllegalArgumentException e) {
            throw BadValue.of(text, from, to, "is not Base64");
        }
    }

    private static byte[] checkedJson(byte[] text, int from, int to) {
        byte[] json = Chunk.padded(text, from, to);
        int end = JsonSyntax.ANY_LAYOUT.value(json, 0, 0);
        if (end < to - from) {
            throw JsonSyntax.expected("nothing after the value", json, end);
        }
        return json;
    }

    private static boolean isSpace(byte value) {
        return value <= ' ' && (value == ' ' || value == '\t' || Lines.isBreak(value));
    }
}
