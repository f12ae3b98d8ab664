package fogline.engine.format.json;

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
import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.engine.format.Declared;
import fogline.engine.format.Trickle;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Everything that a format makes of some bytes. */
record Reading(List<List<Object>> rows, List<String> origins, List<Reject> rejects, List<String> warnings) {
    static final Format JSONL = new JsonLinesFormat();
    static final Format JSON = new JsonFormat();

    record Reject(String where, String record, String reason) {}

    /** Fails unless the result is the same when the text arrives a byte at a time. */
    static Reading of(Format format, String text, Declared... fields) {
        Reading whole = of(format, text.getBytes(UTF_8), Integer.MAX_VALUE, "16MiB", fields);
        assertThat(of(format, text.getBytes(UTF_8), 1, "16MiB", fields)).isEqualTo(whole);
        return whole;
    }

    /** Fields whose names start with "unused" are not used by the flow. */
    static Reading of(Format format, byte[] bytes, int readSize, String maxRecord, Declared... fields) {
        Named<Setting> limit = new Named<>(scalar("max_record"), scalar(maxRecord));
        Options options = format.reading().read(new Setting.Mapping(List.of(limit), Declared.PLACE), new Mistakes());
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

    static List<Object> row(Object... values) {
        return Arrays.asList(values);
    }

    /** The first field of each row. */
    List<Object> values() {
        return rows.stream().map(row -> row.get(0)).toList();
    }

    private Piece.Decoded collector() {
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
