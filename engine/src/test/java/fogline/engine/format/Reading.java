package fogline.engine.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.data.Batch;
import fogline.api.data.Origin;
import fogline.api.data.Schema;
import fogline.api.data.Values;
import fogline.api.io.Decoding;
import fogline.api.io.Format;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.api.option.Declaration;
import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.engine.format.json.JsonFormat;
import fogline.engine.format.json.JsonLinesFormat;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Everything that a format makes of some bytes. */
public record Reading(List<List<Object>> rows, List<String> origins, List<Reject> rejects, List<String> warnings) {
    public static final Format JSONL = new JsonLinesFormat();
    public static final Format JSON = new JsonFormat();

    public record Reject(String where, String record, String reason) {}

    /** Fails unless the result is the same when the text arrives a byte at a time. */
    public static Reading of(Format format, String text, Declared... fields) {
        return of(format, Map.of(), text, fields);
    }

    public static Reading of(Format format, Map<String, String> options, String text, Declared... fields) {
        Reading whole = of(format, options, text.getBytes(UTF_8), Integer.MAX_VALUE, fields);
        assertThat(of(format, options, text.getBytes(UTF_8), 1, fields)).isEqualTo(whole);
        return whole;
    }

    public static Reading of(Format format, byte[] bytes, int readSize, String maxRecord, Declared... fields) {
        return of(format, Map.of("max_record", maxRecord), bytes, readSize, fields);
    }

    /** Fields whose names start with "unused" are not used by the flow. */
    public static Reading of(
            Format format, Map<String, String> written, byte[] bytes, int readSize, Declared... fields) {
        Options options = options(format.reading(), written);
        Decoding decoding =
                format.decoding(options, Stream.of(fields).map(Declared::build).toList());
        BitSet used = new BitSet();
        IntStream.range(0, fields.length)
                .forEach(i -> used.set(i, !fields[i].name().startsWith("unused")));
        ReadContext context = new ReadContext(new Schema(decoding.fields(), null), used);
        Reading reading = new Reading(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        try (Source source = decoding.open(new Trickle(bytes, readSize), "in", context)) {
            for (Piece piece = source.next(); piece != null; piece = source.next()) {
                piece.decode(reading.collector());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
        reading.warnings.addAll(decoding.warnings());
        return reading;
    }

    public static Options options(Declaration declaration, Map<String, String> written) {
        List<Named<Setting>> entries = new ArrayList<>();
        written.forEach((name, value) -> entries.add(new Named<>(scalar(name), scalar(value))));
        Mistakes mistakes = new Mistakes();
        Options options = declaration.read(new Setting.Mapping(entries, Declared.PLACE), mistakes);
        mistakes.throwIfAny();
        return options;
    }

    public static List<Object> row(Object... values) {
        return Arrays.asList(values);
    }

    /** The first field of each row. */
    public List<Object> values() {
        return rows.stream().map(row -> row.get(0)).toList();
    }

    Piece.Decoded collector() {
        return new Piece.Decoded() {
            @Override
            public void emit(Batch batch) {
                for (int row = 0; row < batch.size(); row++) {
                    List<Object> values = new ArrayList<>();
                    for (int field = 0; field < batch.schema().size(); field++) {
                        values.add(Values.get(batch.schema().field(field).type(), batch.column(field), row));
                    }
                    rows.add(values);
                    Origin.Text text = batch.origin().text();
                    int mark = batch.origin().marks()[row];
                    origins.add(text.where(mark) + " " + new String(text.record(mark), UTF_8));
                }
            }

            @Override
            public void reject(String where, byte[] record, String reason) {
                rejects.add(new Reject(where, new String(record, UTF_8), reason));
            }
        };
    }

    private static Scalar scalar(String text) {
        return new Scalar(text, text, true, Path.of(""), Declared.PLACE);
    }
}
