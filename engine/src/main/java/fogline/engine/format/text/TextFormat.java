package fogline.engine.format.text;

import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.io.DeclaredField;
import fogline.api.io.Decoding;
import fogline.api.io.Encoding;
import fogline.api.io.Format;
import fogline.api.option.Declaration;
import fogline.api.option.FlowException;
import fogline.api.option.Options;
import fogline.engine.format.Charsets;
import fogline.engine.format.Chunker;
import fogline.engine.value.RowWriter;
import fogline.engine.value.ValueText;
import java.util.List;

/** The {@code text} format. */
public final class TextFormat implements Format {
    static final String PAYLOAD = "payload";

    @Override
    public Declaration reading() {
        return Declaration.of("text", """
                        One record for each line, empty ones too, with the line in the string field `payload`. \
                        It needs no `fields`; declare them to give `payload` another type or name, \
                        or to add metadata such as `$file`.\
                        """)
                .withExample("read: {uri: gateway.log, format: text}")
                .takes(Charsets.ENCODING, Chunker.MAX_RECORD);
    }

    @Override
    public Declaration writing() {
        return Declaration.of("text", """
                        One line for each record: its `payload` field, or else its only field, as it is. \
                        NULL is an empty line, and a value with line breaks takes several.\
                        """)
                .withExample("write: {uri: messages.log, format: text}")
                .takes(Charsets.ENCODING);
    }

    @Override
    public List<String> extensions() {
        return List.of("txt", "log");
    }

    @Override
    public Decoding decoding(Options options, List<DeclaredField> fields) {
        return new TextDecoding(options, fields);
    }

    @Override
    public Encoding encoding(Options options, Schema schema) {
        int field = schema.size() == 1 ? 0 : schema.indexOf(PAYLOAD);
        if (field < 0) {
            throw new FlowException(
                    options.place(),
                    "text writes the field \"payload\", or a record's only field, but these records have "
                            + String.join(", ", schema.names()) + ". Select one, or set format to csv or jsonl.");
        }
        Type type = schema.field(field).type();
        RowWriter line = (batch, row, sink) -> {
            ValueText.write(type, batch.column(field), row, sink);
            sink.put('\n');
        };
        return Charsets.writing(options, line::writeAll);
    }
}
