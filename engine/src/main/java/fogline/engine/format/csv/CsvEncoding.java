package fogline.engine.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Batch;
import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.io.Encoding;
import fogline.engine.value.ByteSink;
import fogline.engine.value.RowWriter;
import fogline.engine.value.ValueText;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Writes CSV in UTF-8, with quotes only where they are needed to read it back. */
final class CsvEncoding implements Encoding, RowWriter {
    private static final String FORMULA_STARTS = "=+-@\t\r";

    private final Schema schema;
    private final Type[] types;
    private final Separator separator;
    private final boolean decimalComma;
    private final boolean hasHeader;
    private final boolean verbatim;
    private final byte[] rowOfNulls;

    CsvEncoding(Schema schema, Separator separator, boolean decimalComma, boolean hasHeader, boolean verbatim) {
        this.schema = schema;
        this.types = schema.fields().stream().map(Field::type).toArray(Type[]::new);
        this.separator = separator;
        this.decimalComma = decimalComma;
        this.hasHeader = hasHeader;
        this.verbatim = verbatim;
        this.rowOfNulls = rowOfNulls();
    }

    @Override
    public byte[] header() {
        ByteSink sink = new ByteSink(128);
        for (int field = 0; hasHeader && field < types.length; field++) {
            byte[] name = schema.field(field).name().getBytes(UTF_8);
            writeString(name, 0, name.length, sink);
            sink.put(field + 1 < types.length ? separator.mark() : '\n');
        }
        return sink.toArray();
    }

    @Override
    public ByteBuffer encode(Batch batch) {
        return writeAll(batch);
    }

    @Override
    public void write(Batch batch, int row, ByteSink sink) {
        int start = sink.size();
        for (int field = 0; field < types.length; field++) {
            if (field > 0) {
                sink.put(separator.mark());
            }
            writeCell(types[field], batch.column(field), row, sink);
        }
        if (sink.size() - start < types.length) {
            sink.resize(start);
            sink.put(rowOfNulls);
        }
        sink.put('\n');
    }

    /** Readers skip a row that is only separators, so one cell gets quotes. In a field of text, they would not be NULL. */
    private byte[] rowOfNulls() {
        int quoted = IntStream.range(0, types.length)
                .filter(field -> !types[field].equals(Type.STRING) && !types[field].equals(Type.BYTES))
                .max()
                .orElse(types.length - 1);
        ByteSink row = new ByteSink(types.length + 1);
        for (int field = 0; field < types.length; field++) {
            if (field > 0) {
                row.put(separator.mark());
            }
            if (field == quoted) {
                quote(row, row.size());
            }
        }
        return row.toArray();
    }

    /** A row, without a header or a line break. */
    @Override
    public byte[] message(Batch batch, int row) {
        ByteSink sink = new ByteSink(128);
        write(batch, row, sink);
        sink.resize(sink.size() - 1);
        return sink.toArray();
    }

    private void writeCell(Type type, Column column, int row, ByteSink sink) {
        int start = sink.size();
        if (column.isNull(row)) {
            if (separator.isWhitespace()) {
                quote(sink, start);
            }
        } else if (type.kind() == Type.Kind.STRING) {
            BytesColumn strings = (BytesColumn) column;
            writeString(strings.bytes(), strings.start(row), strings.end(row), sink);
        } else {
            ValueText.write(type, column, row, sink);
            if (decimalComma && type.kind() == Type.Kind.DOUBLE) {
                pointToComma(sink, start);
            }
            quoteIfNeeded(sink, start);
        }
    }

    private void writeString(byte[] text, int from, int to, ByteSink sink) {
        int start = sink.size();
        if (!verbatim && isFormula(text, from, to)) {
            sink.put('\'');
        }
        sink.put(text, from, to);
        quoteIfNeeded(sink, start);
    }

    /** A spreadsheet may trim the spaces before a formula. A minus sign alone, or before a plain number, is none. */
    private static boolean isFormula(byte[] text, int from, int to) {
        int first = from;
        while (first < to && text[first] == ' ') {
            first++;
        }
        if (first == to || FORMULA_STARTS.indexOf(text[first]) < 0) {
            return false;
        }
        int end = first + 1;
        while (end < to && (Character.isDigit(text[end]) || text[end] == '.')) {
            end++;
        }
        return text[first] != '-' || end < to;
    }

    private static void pointToComma(ByteSink sink, int start) {
        byte[] bytes = sink.bytes();
        for (int position = start; position < sink.size(); position++) {
            if (bytes[position] == '.') {
                bytes[position] = ',';
            }
        }
    }

    private void quoteIfNeeded(ByteSink sink, int start) {
        byte[] bytes = sink.bytes();
        int end = sink.size();
        boolean needed = start == end || separator.pads(bytes[start]) || separator.pads(bytes[end - 1]);
        for (int position = start; position < end; position++) {
            needed |= bytes[position] == Quotes.QUOTE || separator.endsCell(bytes[position]);
        }
        if (needed) {
            quote(sink, start);
        }
    }

    /** Puts quotes around what was written from {@code start} on. */
    private static void quote(ByteSink sink, int start) {
        byte[] cell = Arrays.copyOfRange(sink.bytes(), start, sink.size());
        sink.resize(start);
        sink.put(Quotes.QUOTE);
        for (byte character : cell) {
            if (character == Quotes.QUOTE) {
                sink.put(character);
            }
            sink.put(character);
        }
        sink.put(Quotes.QUOTE);
    }
}
