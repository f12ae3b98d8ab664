package fogline.engine.format.text;

import com.google.auto.service.AutoService;
import fogline.api.data.Schema;
import fogline.api.io.DeclaredField;
import fogline.api.io.Decoding;
import fogline.api.io.Encoding;
import fogline.api.io.Format;
import fogline.api.option.Declaration;
import fogline.api.option.Options;
import fogline.engine.format.Charsets;
import fogline.engine.format.Chunker;
import java.util.List;

/** The {@code text} format. */
@AutoService(Format.class)
public final class TextFormat implements Format {

    @Override
    public Declaration reading() {
        return Declaration.of("text", """
                        One record for each line or message, empty ones too, with it in the string field `payload`. \
                        It needs no `fields`; declare them to give `payload` another type or name, \
                        or to add metadata such as `$file`.\
                        """)
                .withExample("read: {uri: gateway.log, format: text}")
                .takes(Charsets.ENCODING, Chunker.MAX_RECORD);
    }

    @Override
    public Declaration writing() {
        return Declaration.of("text", """
                        One line or message for each record: its `payload` field, or else its only field, as it is. \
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
        return Charsets.writing(options, PayloadEncoding.text(options, schema));
    }
}
