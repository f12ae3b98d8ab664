package fogline.engine.format.text;

import com.google.auto.service.AutoService;
import fogline.api.data.Schema;
import fogline.api.io.DeclaredField;
import fogline.api.io.Decoding;
import fogline.api.io.Encoding;
import fogline.api.io.Format;
import fogline.api.option.Declaration;
import fogline.api.option.Options;
import fogline.engine.format.Chunker;
import java.util.List;

/** The {@code bytes} format. */
@AutoService(Format.class)
public final class BytesFormat implements Format {
    @Override
    public Declaration reading() {
        return Declaration.of("bytes", """
                        One record for each message or file, with all of it in the bytes field `payload`, which is \
                        NULL if it is empty. It needs no `fields`; declare them to add metadata such as `$topic`.\
                        """)
                .withExample("read: {uri: \"frames/*.jpg\", format: bytes}")
                .takes(Chunker.MAX_RECORD);
    }

    @Override
    public Declaration writing() {
        return Declaration.of("bytes", """
                        Each record's `payload` field, or else its only field, as it is: a message each, or one \
                        after another in a file. A value that is not bytes is written as text.\
                        """).withExample("write: {uri: \"frames/{name}.jpg\", format: bytes}");
    }

    @Override
    public List<String> extensions() {
        return List.of("bin", "jpg", "jpeg", "png");
    }

    @Override
    public Decoding decoding(Options options, List<DeclaredField> fields) {
        return new BytesDecoding(options, fields);
    }

    @Override
    public Encoding encoding(Options options, Schema schema) {
        return PayloadEncoding.bytes(options, schema);
    }
}
