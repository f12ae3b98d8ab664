package fogline.engine.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Field;
import fogline.api.data.Type;
import fogline.api.io.DeclaredField;
import fogline.api.io.Message;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.api.option.FlowException;
import fogline.api.option.Options;
import fogline.engine.format.Charsets;
import fogline.engine.format.Chunk;
import fogline.engine.format.Chunker;
import fogline.engine.format.Divisible;
import fogline.engine.format.Messages;
import fogline.engine.format.Metadata;
import fogline.engine.format.RecordEnds;
import fogline.engine.format.TextPosition;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads CSV for one source. Each of its files has its own header, and so its own layout. */
final class CsvDecoding implements Divisible {
    private final List<DeclaredField> fields;
    private final List<String> columns;
    private final List<Separator> separators;
    private final @Nullable Character decimal;
    private final boolean onlyText;
    private final boolean hasHeader;
    private final boolean allowsQuotes;
    private final Charset charset;
    private final long maxRecord;
    private volatile @Nullable String emptyFile;

    CsvDecoding(Options options, List<DeclaredField> fields) {
        if (fields.isEmpty()) {
            throw new FlowException(
                    options.place(),
                    "csv needs \"fields\", such as {time: timestamp, temp: double}. \"fogline init FILE\" writes them.");
        }
        this.fields = fields;
        columns = columnsOf(fields);
        onlyText = fields.stream().allMatch(CsvDecoding::mayBeEmpty);
        decimal = options.find(CsvOptions.DECIMAL).orElse(null);
        allowsQuotes = options.get(CsvOptions.QUOTES);
        separators = options.find(CsvOptions.SEPARATOR).map(List::of).orElse(usualSeparators(decimal)).stream()
                .map(this::withQuoteRule)
                .toList();
        hasHeader = options.get(CsvOptions.HEADER);
        charset = options.get(Charsets.ENCODING);
        maxRecord = options.get(Chunker.MAX_RECORD);
    }

    @Override
    public List<Field> fields() {
        return fields.stream().map(DeclaredField::field).toList();
    }

    @Override
    public boolean canFollow() {
        return true;
    }

    @Override
    public byte[] successor(byte[] positionInOther) {
        try {
            CsvPosition other = CsvPosition.read(positionInOther);
            return new CsvPosition(TextPosition.START, other.columns(), other.layout()).bytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Source open(InputStream bytes, String name, ReadContext context) {
        return new Rows(Charsets.reading(bytes, name, charset), name, context);
    }

    @Override
    public boolean isDivisible() {
        return charset.equals(UTF_8);
    }

    @Override
    public @Nullable Division divide(InputStream bytes, String name, ReadContext context) throws IOException {
        Lookahead input = new Lookahead(bytes);
        CsvPosition reached = CsvPosition.of(context);
        Layout layout = layoutOf(input, name, reached);
        return layout == null
                ? null
                : new Division(
                        input.startOfRest(reached),
                        new CsvRecordEnds(layout.separator(), maxRecord),
                        maxRecord,
                        false,
                        place -> new CsvPosition(place, columns.hashCode(), layout).bytes());
    }

    @Override
    public TextPosition placeOf(byte[] position) throws IOException {
        return CsvPosition.read(position).text();
    }

    @Override
    public Piece messages(List<Message> messages, ReadContext context) {
        CsvMessages decoder = new CsvMessages(columns, separators, hasHeader, layout -> decoder(layout, context));
        return Messages.piece(messages, charset, maxRecord, RecordEnds.LINES, decoder);
    }

    @Override
    public List<String> warnings() {
        String name = emptyFile;
        return name == null ? List.of() : List.of(name + " is empty.");
    }

    /** The columns that the fields read, in order of first mention. */
    private static List<String> columnsOf(List<DeclaredField> fields) {
        Set<String> columns = new LinkedHashSet<>();
        for (DeclaredField field : fields) {
            for (String from : field.from()) {
                if (Metadata.of(from) == null) {
                    columns.add(from);
                }
            }
        }
        return List.copyOf(columns);
    }

    private static boolean mayBeEmpty(DeclaredField field) {
        return field.type().equals(Type.STRING)
                || field.type().equals(Type.BYTES)
                || Metadata.of(field.from().get(0)) != null;
    }

    /** A file of one column shows no separator, and its decimal commas must not pass for one. */
    private static List<Separator> usualSeparators(@Nullable Character decimal) {
        List<Separator> usual = new ArrayList<>(Separator.USUAL);
        if (decimal != null && decimal == ',') {
            usual.add(Separator.SEMICOLON);
        }
        return usual;
    }

    /** The rows below the header. */
    private record Body(Chunker rows, Layout layout, CsvDecoder decoder, int columns) {
        @Nullable
        Piece next() throws IOException {
            Chunk chunk = rows.next();
            return chunk == null
                    ? null
                    : chunk.decodedBy(decoder).at("", () -> new CsvPosition(chunk.after(), columns, layout).bytes());
        }
    }

    /** Looks for the header only when first asked for a piece, since that may have to wait for input. */
    private final class Rows implements Source {
        private final InputStream stream;
        private final String name;
        private final ReadContext context;
        private @Nullable Body body;

        Rows(InputStream stream, String name, ReadContext context) {
            this.stream = stream;
            this.name = name;
            this.context = context;
        }

        @Override
        public @Nullable Piece next() throws IOException {
            if (body == null) {
                CsvPosition reached = CsvPosition.of(context);
                Lookahead input = new Lookahead(stream);
                Layout layout = layoutOf(input, name, reached);
                if (layout == null) {
                    return null;
                }
                RecordEnds ends = new CsvRecordEnds(layout.separator(), maxRecord);
                body = new Body(
                        input.rest(name, ends, maxRecord, reached),
                        layout,
                        decoder(layout, context),
                        columns.hashCode());
            }
            return body.next();
        }

        @Override
        public void close() throws IOException {
            stream.close();
        }
    }

    /** Gives null for an empty file. */
    private @Nullable Layout layoutOf(Lookahead input, String name, @Nullable CsvPosition reached) throws IOException {
        LayoutSearch search = new LayoutSearch(input, name, columns, separators);
        if (reached != null
                && reached.columns() == columns.hashCode()
                && (reached.text().offset() > 0 || reached.text().refused() || (hasHeader && search.lacksHeader()))) {
            Layout stored = reached.layout();
            return new Layout(
                    withQuoteRule(stored.separator()),
                    stored.cells(),
                    stored.fewest(),
                    stored.most(),
                    stored.hasPoints());
        }
        Layout layout = hasHeader ? search.byHeader() : search.byPosition();
        if (layout == null) {
            emptyFile = name;
        }
        return layout;
    }

    private Separator withQuoteRule(Separator separator) {
        return allowsQuotes ? separator : separator.withoutQuotes();
    }

    private CsvDecoder decoder(Layout layout, ReadContext context) {
        RepeatedHeader header = new RepeatedHeader(hasHeader ? columns : List.of(), layout);
        return new CsvDecoder(layout, header, usedFields(layout, context), context.schema(), onlyText);
    }

    private List<CsvField> usedFields(Layout layout, ReadContext context) {
        Map<String, Integer> cells = new HashMap<>();
        for (String column : columns) {
            cells.put(column, layout.cells()[cells.size()]);
        }
        DecimalMark mark = DecimalMark.of(decimal, layout.separator());
        List<CsvField> used = new ArrayList<>();
        for (int index = 0; index < fields.size(); index++) {
            if (context.used().get(index)) {
                used.add(new CsvField(index, fields.get(index), cells, mark, layout));
            }
        }
        return used;
    }
}
