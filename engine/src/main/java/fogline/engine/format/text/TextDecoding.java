package fogline.engine.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Field;
import fogline.api.data.Type;
import fogline.api.io.DeclaredField;
import fogline.api.io.Message;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.api.option.Options;
import fogline.engine.format.Charsets;
import fogline.engine.format.Chunker;
import fogline.engine.format.Divisible;
import fogline.engine.format.RecordEnds;
import fogline.engine.format.Signatures;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;

/** Reads lines of text for one source. */
final class TextDecoding implements Divisible {
    private final PayloadFields fields;
    private final Charset charset;
    private final long maxRecord;

    TextDecoding(Options options, List<DeclaredField> declared) {
        fields = new PayloadFields(Type.STRING, options, declared);
        charset = options.get(Charsets.ENCODING);
        maxRecord = options.get(Chunker.MAX_RECORD);
    }

    @Override
    public List<Field> fields() {
        return fields.fields();
    }

    @Override
    public boolean canFollow() {
        return true;
    }

    @Override
    public Source open(InputStream bytes, String name, ReadContext context) throws IOException {
        return Chunker.resuming(Charsets.reading(bytes, name, charset), name, RecordEnds.LINES, maxRecord, context)
                .decodedBy((chunk, into) -> fields.readLines(chunk, context.schema(), into));
    }

    @Override
    public boolean isDivisible() {
        return charset.equals(UTF_8);
    }

    @Override
    public Division divide(InputStream bytes, String name, ReadContext context) throws IOException {
        byte[] start = bytes.readNBytes(Long.BYTES);
        Signatures.refuseBinary(name, start, start.length);
        return Division.ofLines(RecordEnds.LINES, maxRecord, context);
    }

    @Override
    public Piece messages(List<Message> messages, ReadContext context) {
        return fields.messages(messages, charset, maxRecord, context.schema());
    }
}
