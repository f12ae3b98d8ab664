package fogline.engine.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Field;
import fogline.api.data.Type;
import fogline.api.data.Values;
import fogline.api.io.DeclaredField;
import fogline.api.io.Decoding;
import fogline.api.io.Message;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.api.option.Options;
import fogline.engine.format.Chunker;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads each message or file as one record. */
final class BytesDecoding implements Decoding {
    /** The only position, in its first version: the stream's one record has been read. */
    private static final byte READ = 1;

    private final PayloadFields fields;
    private final long maxRecord;

    BytesDecoding(Options options, List<DeclaredField> declared) {
        fields = new PayloadFields(Type.BYTES, options, declared);
        maxRecord = options.get(Chunker.MAX_RECORD);
    }

    @Override
    public List<Field> fields() {
        return fields.fields();
    }

    @Override
    public Source open(InputStream bytes, String name, ReadContext context) {
        return new Source() {
            private boolean read = context.position() != null;

            @Override
            public @Nullable Piece next() throws IOException {
                if (read) {
                    return null;
                }
                read = true;
                byte[] all = bytes.readNBytes((int) maxRecord + 1);
                Message whole = new Message(all, "", new byte[0], Values.now(), name, 1);
                return messages(List.of(whole), context).at("", () -> new byte[] {READ});
            }

            @Override
            public void close() throws IOException {
                bytes.close();
            }
        };
    }

    @Override
    public Piece messages(List<Message> messages, ReadContext context) {
        return fields.messages(messages, UTF_8, maxRecord, context.schema());
    }
}
