package fogline.engine.format.json;

import com.google.auto.service.AutoService;
import fogline.api.data.Schema;
import fogline.api.io.DeclaredField;
import fogline.api.io.Decoding;
import fogline.api.io.Encoding;
import fogline.api.io.Format;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.api.option.Declaration;
import fogline.api.option.Options;
import fogline.engine.format.Chunker;
import fogline.engine.format.JsonSyntax;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** The format {@code json}. */
@AutoService(Format.class)
public final class JsonFormat implements Format {
    @Override
    public Declaration reading() {
        return Declaration.of("json", """
                        An object, arrays of objects, or several of these one after another, in any layout. Each \
                        object is a record, and an array of any length is read in little memory. A record that is not \
                        valid JSON is a reject, and reading goes on with the next. Fields are read as in `jsonl`. Each \
                        message is read by itself, and an empty one holds no record.""").withExample("""
                        read:
                          uri: export.json
                          fields: {ts: timestamp, power: {type: double, from: ENERGY.Power}}""").takes(Chunker.MAX_RECORD);
    }

    @Override
    public Declaration writing() {
        return Declaration.of(
                        "json",
                        "One array of objects, each on a line of its own; a message is one object. Values are as in `jsonl`.")
                .withExample("write: report.json");
    }

    @Override
    public List<String> extensions() {
        return List.of("json");
    }

    @Override
    public Decoding decoding(Options options, List<DeclaredField> fields) {
        return new JsonDecoding(JsonSyntax.ANY_LAYOUT, options, fields) {
            @Override
            public Source open(InputStream bytes, String name, ReadContext context) throws IOException {
                return new DocumentSource(this, bytes, name, context);
            }
        };
    }

    @Override
    public Encoding encoding(Options options, Schema schema) {
        return JsonEncoding.array(schema);
    }
}
