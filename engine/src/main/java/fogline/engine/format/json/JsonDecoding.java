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
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/** What reading {@code jsonl} and {@code json} have in common: the declared fields, and the tree of their paths. */
abstract class JsonDecoding implements Decoding {
    final JsonSyntax syntax;
    final PathNode root = PathNode.root();
    final List<JsonField> readers = new ArrayList<>();

    private final Queue<ValueFinder> idleFinders = new ConcurrentLinkedQueue<>();
    private final List<DeclaredField> declared;
    private final long maxRecord;

    JsonDecoding(JsonSyntax syntax, Options options, List<DeclaredField> declared) {
        if (declared.isEmpty()) {
            throw new FlowException(
                    options.place(),
                    "reading JSON needs \"fields\", such as {ts: timestamp, temp: double}."
                            + " \"fogline init FILE\" writes them from a sample.");
        }
        this.syntax = syntax;
        this.declared = declared;
        this.maxRecord = options.get(Chunker.MAX_RECORD);
        for (DeclaredField field : declared) {
            readers.add(new JsonField(field, root));
        }
    }

    @Override
    public final List<Field> fields() {
        List<Field> plain = new ArrayList<>();
        for (JsonField field : readers) {
            plain.add(field.field());
        }
        return plain;
    }

    @Override
    public final List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (root.wasSeen()) {
            for (JsonField field : readers) {
                field.addWarnings(warnings);
            }
        }
        return warnings;
    }

    final Chunker chunker(InputStream bytes, String name, RecordEnds ends) {
        return new Chunker(bytes, name, ends, maxRecord);
    }

    /** Decodes a chunk, given the format's own walk from one record to the next. */
    final void decode(Chunk chunk, ReadContext context, Piece.Decoded into, Consumer<RecordReader> walk) {
        ValueFinder idle = idleFinders.poll();
        ValueFinder finder = idle == null ? new ValueFinder(syntax, root) : idle;
        finder.start(chunk);
        RecordReader records = new RecordReader(chunk, this, finder, context, into);
        walk.accept(records);
        records.finish();
        if (finder.finish()) {
            idleFinders.add(finder);
        }
    }

    /** Stops the run at the start of a stream that is plainly not JSON, since every record would be a reject. */
    final void checkIsJson(Chunk first) throws IOException {
        OtherFormats.refuseBinary(first);
        OtherFormats.refuseCsv(first, declared);
    }
}
