package fogline.engine.sample;

import static java.util.Objects.requireNonNull;

import fogline.api.data.Batch;
import fogline.api.data.BytesColumn;
import fogline.api.data.Field;
import fogline.api.data.Names;
import fogline.api.data.Origin;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.io.DeclaredField;
import fogline.api.io.Decoding;
import fogline.api.io.Format;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Place;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.engine.file.FileErrors;
import fogline.engine.format.csv.CsvFormat;
import fogline.engine.format.csv.Header;
import fogline.engine.format.json.JsonFormat;
import fogline.engine.format.json.JsonLinesFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A file of CSV, TSV or JSON, whose layout is worked out from its start, and whose values are read as text. */
public final class TextTable {
    private final Path file;
    private final Format format;
    private final Map<String, String> options;
    private final List<String> names;
    private final List<String> paths;

    /** Takes a file's rows. */
    public interface Rows {
        /**
         * Takes a row.
         *
         * @param values one for each column asked for; empty where there is none
         * @param place gives the file and line
         */
        void add(List<String> values, Supplier<String> place) throws IOException;

        /** Takes a row that cannot be read. */
        default void reject(String place, String reason) throws IOException {}
    }

    private TextTable(Path file, Format format, Map<String, String> options, List<String> names, List<String> paths) {
        this.file = file;
        this.format = format;
        this.options = options;
        this.names = names;
        this.paths = paths;
    }

    /**
     * Looks at the start of a file.
     *
     * @param encoding null for UTF-8, or UTF-16 with a byte-order mark
     * @param isLikelyName whether a cell with this text marks its row as the header
     * @throws IOException if it is no such file; the message is for the user
     */
    public static TextTable of(Path file, @Nullable Charset encoding, Predicate<String> isLikelyName)
            throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
            throw new IOException(
                    file + " is a pipe or a device, which cannot be read twice. Save it as a file first.");
        }
        Sample sample = Sample.read(file, encoding);
        if (sample.isJson()) {
            return ofJson(file, JsonSketch.of(sample, file));
        }
        TextGrid grid = TextGrid.of(sample)
                .orElseThrow(
                        () -> new IOException(
                                file
                                        + " is neither JSON nor a table with two columns or more, between commas, semicolons, tabs or bars."));
        Optional<List<String>> header = grid.header(isLikelyName);
        List<String> names = new Header(header.orElse(Collections.nCopies(grid.width(), ""))).names();
        Map<String, String> options = Map.of(
                "separator", grid.separator().toString(),
                "quotes", String.valueOf(grid.separator().allowsQuotes()),
                "header", String.valueOf(header.isPresent()),
                "encoding", sample.encoding().name());
        return new TextTable(file, new CsvFormat(), options, names, names);
    }

    private static TextTable ofJson(Path file, Sketch sketch) throws IOException {
        List<FieldSketch> fields = sketch.fields().stream()
                .filter(field -> !Set.of(Type.Kind.JSON, Type.Kind.ARRAY)
                        .contains(field.guess().type().kind()))
                .toList();
        List<String> paths = fields.stream().map(field -> field.from().get(0)).toList();
        List<String> inLists =
                paths.stream().filter(path -> path.contains("[0].")).toList();
        if (paths.size() - inLists.size() < 2 && inLists.size() >= 2) {
            String list = inLists.get(0).substring(0, inLists.get(0).indexOf("[0]."));
            throw new IOException(file + " has its rows inside \"" + list + "\". Save that list as a file of its own.");
        } else if (fields.size() < 2) {
            throw new IOException(
                    file + " needs an object for each row, with two keys or more that hold single values, not lists.");
        }
        return new TextTable(
                file,
                sketch.format().equals("jsonl") ? new JsonLinesFormat() : new JsonFormat(),
                Map.of(),
                fields.stream().map(FieldSketch::name).toList(),
                paths);
    }

    public Path file() {
        return file;
    }

    /** Columns with no name are called {@code column_1} and so on. Of JSON, they are the keys that hold single values. */
    public List<String> names() {
        return names;
    }

    /** The column with this name or JSON path, or else -1. */
    public int indexOf(String name) {
        int byPath = Names.indexOf(paths, name);
        return byPath >= 0 ? byPath : Names.indexOf(names, name);
    }

    /** Reads these columns of each row. */
    public void read(List<Integer> columns, Rows into) throws IOException {
        read(columns, into, () -> true);
    }

    /** These columns of the first rows that can be read. */
    public List<List<String>> firstRows(List<Integer> columns, int most) throws IOException {
        List<List<String>> rows = new ArrayList<>();
        read(columns, (values, place) -> rows.add(values), () -> rows.size() < most);
        return rows.subList(0, Math.min(most, rows.size()));
    }

    private void read(List<Integer> columns, Rows into, BooleanSupplier wantsMore) throws IOException {
        Decoding decoding = decoding();
        BitSet used = new BitSet();
        columns.forEach(used::set);
        ReadContext context = new ReadContext(new Schema(decoding.fields(), null), used);
        try (InputStream bytes = Sample.open(file);
                Source source = decoding.open(bytes, file.toString(), context)) {
            for (Piece piece = source.next(); piece != null && wantsMore.getAsBoolean(); piece = source.next()) {
                decode(piece, columns, into);
            }
        } catch (IOException e) {
            throw FileErrors.reading(file.toString(), e);
        }
    }

    private static void decode(Piece piece, List<Integer> columns, Rows into) throws IOException {
        List<Batch> batches = new ArrayList<>();
        List<Map.Entry<String, String>> rejects = new ArrayList<>();
        piece.decode(new Piece.Decoded() {
            @Override
            public void emit(Batch batch) {
                batches.add(batch);
            }

            @Override
            public void reject(String where, byte[] record, String reason) {
                rejects.add(Map.entry(where, reason));
            }
        });
        for (Map.Entry<String, String> reject : rejects) {
            into.reject(reject.getKey(), reject.getValue());
        }
        for (Batch batch : batches) {
            Origin origin = requireNonNull(batch.origin());
            for (int row = 0; row < batch.size(); row++) {
                int mark = origin.marks()[row];
                into.add(values(batch, row, columns), () -> origin.text().where(mark));
            }
        }
    }

    private static List<String> values(Batch batch, int row, List<Integer> columns) {
        List<String> values = new ArrayList<>(columns.size());
        for (int column : columns) {
            values.add(
                    batch.column(column) instanceof BytesColumn texts && !texts.isNull(row) ? texts.string(row) : "");
        }
        return values;
    }

    private Decoding decoding() {
        Place place = new Place(file.toString(), 1, 1, 1);
        Scalar blank = new Scalar("", "", false, Path.of(""), place);
        List<Named<Setting>> entries = options.entrySet().stream()
                .map(option -> new Named<Setting>(blank.withText(option.getKey()), blank.withText(option.getValue())))
                .toList();
        List<DeclaredField> fields = IntStream.range(0, names.size())
                .mapToObj(column -> new DeclaredField(
                        new Field(names.get(column), Type.STRING),
                        List.of(paths.get(column)),
                        0,
                        null,
                        ZoneOffset.UTC,
                        List.of(),
                        place))
                .toList();
        return format.decoding(format.reading().read(new Setting.Mapping(entries, place), new Mistakes()), fields);
    }
}
