package fogline.engine.format.json;

import fogline.api.data.Field;
import fogline.api.io.DeclaredField;
import fogline.api.io.Decoding;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.option.FlowException;
import fogline.api.option.Options;
import fogline.engine.format.Chunk;
import fogline.engine.format.Chunker;
import fogline.engine.format.JsonSyntax;
import fogline.engine.format.RecordEnds;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** What reading {@code jsonl} and {@code json} have in common: the declared fields, and the tree of their paths. */
abstract class JsonDecoding implements Decoding {
    private final PathNode root = PathNode.root();
    private final List<JsonField> fields = new ArrayList<>();
    private final List<DeclaredField> declared;
    private final long maxRecord;

    JsonDecoding(Options options, List<DeclaredField> declared) {
        if (declared.isEmpty()) {
            throw new FlowException(
                    options.place(),
                    "reading JSON needs \"fields\", such as {ts: timestamp, temp: double}."
                            + " \"fogline init FILE\" writes them from a sample.");
        }
        this.declared = declared;
        this.maxRecord = options.get(Chunker.MAX_RECORD);
        for (DeclaredField field : declared) {
            fields.add(new JsonField(field, root));
        }
    }

    @Override
    public final List<Field> fields() {
        List<Field> plain = new ArrayList<>();
        for (JsonField field : fields) {
            plain.add(field.field());
        }
        return plain;
    }

    @Override
    public final List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (root.wasSeen()) {
            for (JsonField field : fields) {
                field.addWarnings(warnings);
            }
        }
        return warnings;
    }

    final Chunker chunker(InputStream bytes, String name, RecordEnds ends) {
        return new Chunker(bytes, name, ends, maxRecord);
    }

    final RecordReader records(Chunk chunk, JsonSyntax syntax, ReadContext context, Piece.Decoded into) {
        return new RecordReader(chunk, syntax, root, fields, context, into);
    }

    /** Stops the run at the start of a stream that is plainly not JSON, since every record would be a reject. */
    final void checkIsJson(Chunk first) throws IOException {
        OtherFormats.refuseBinary(first);
        OtherFormats.refuseCsv(first, declared);
    }
}
