package fogline.engine.format.json;

import com.google.auto.service.AutoService;
import fogline.api.data.Schema;
import fogline.api.io.DeclaredField;
import fogline.api.io.Decoding;
import fogline.api.io.Encoding;
import fogline.api.io.Format;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.api.option.Declaration;
import fogline.api.option.Options;
import fogline.engine.format.Chunk;
import fogline.engine.format.Chunker;
import fogline.engine.format.Divisible;
import fogline.engine.format.JsonSyntax;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The format {@code jsonl}. */
@AutoService(Format.class)
public final class JsonLinesFormat implements Format {
    @Override
    public Declaration reading() {
        return Declaration.of("jsonl", """
                        JSON Lines: one object on each line, in UTF-8. A line that is an array of objects is that many \
                        records, and an empty line is none. A line that is not valid JSON, or that nests more than 128 \
                        deep, is a reject.

                        A field's `from` is a key or a path, such as `ENERGY.Power`, `rxInfo[0].rssi` or `tags["a.b"].c`. \
                        Keys match in any letter case, and an exact match wins. A missing key or `null` is NULL. A \
                        string such as `"23.5"` is read as the declared type, any value can be read as a `string`, and \
                        `bytes` are Base64. Only the fields that the flow uses are checked against their types.""").withExample("""
                        read:
                          uri: uplinks.jsonl
                          fields:
                            time: timestamp
                            rssi: {type: long, from: "rxInfo[0].rssi"}""").takes(Chunker.MAX_RECORD);
    }

    @Override
    public Declaration writing() {
        return Declaration.of(
                        "jsonl",
                        "JSON Lines: one object on each line. NULL is `null`, a timestamp is ISO 8601 in UTC, and"
                                + " `bytes` are Base64.")
                .withExample("write: alerts.jsonl");
    }

    @Override
    public List<String> extensions() {
        return List.of("jsonl", "ndjson");
    }

    @Override
    public Decoding decoding(Options options, List<DeclaredField> fields) {
        return new LineDecoding(options, fields);
    }

    @Override
    public Encoding encoding(Options options, Schema schema) {
        return JsonEncoding.lines(schema);
    }

    private static final class LineDecoding extends JsonDecoding implements Divisible {
        LineDecoding(Options options, List<DeclaredField> fields) {
            super(JsonSyntax.ONE_LINE, options, fields);
        }

        @Override
        public Source open(InputStream bytes, String name, ReadContext context) throws IOException {
            return new LineSource(this, chunker(bytes, name, LineReader.ENDS, context), context);
        }

        @Override
        public boolean isDivisible() {
            return true;
        }

        @Override
        public Division divide(InputStream bytes, String name, ReadContext context) throws IOException {
            return Division.ofLines(LineReader.ENDS, maxRecord, context);
        }
    }

    private static final class LineSource implements Source, Chunk.Decoder {
        private final JsonDecoding decoding;
        private final Chunker chunker;
        private final ReadContext context;
        private boolean started;

        LineSource(JsonDecoding decoding, Chunker chunker, ReadContext context) {
            this.decoding = decoding;
            this.chunker = chunker;
            this.context = context;
            this.started = context.position() != null;
        }

        @Override
        public @Nullable Piece next() throws IOException {
            Chunk chunk = chunker.next();
            if (chunk == null) {
                return null;
            } else if (!started) {
                started = true;
                decoding.checkIsJson(chunk);
                OtherFormats.refuseDocument(chunk);
            }
            return chunk.decodedBy(this);
        }

        @Override
        public void decode(Chunk chunk, Piece.Decoded into) {
            decoding.decode(chunk, context, into, records -> new LineReader(chunk, records).read());
        }

        @Override
        public void close() throws IOException {
            chunker.close();
        }
    }
}
