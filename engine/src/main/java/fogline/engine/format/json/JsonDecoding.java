package fogline.engine.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fogline.api.data.Field;
import fogline.api.io.DeclaredField;
import fogline.api.io.Decoding;
import fogline.api.io.Message;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.option.FlowException;
import fogline.api.option.Options;
import fogline.engine.format.Chunk;
import fogline.engine.format.Chunker;
import fogline.engine.format.JsonSyntax;
import fogline.engine.format.Messages;
import fogline.engine.format.RecordEnds;
import fogline.engine.format.Signatures;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/** What reading {@code jsonl} and {@code json} have in common: the declared fields, and the tree of their paths. */
abstract class JsonDecoding implements Decoding {
    final JsonSyntax syntax;
    final PathNode root = PathNode.root();
    final List<JsonField> readers = new ArrayList<>();

    private final Map<JsonSyntax, Queue<ValueFinder>> idle = Map.of(
            JsonSyntax.ONE_LINE, new ConcurrentLinkedQueue<>(), JsonSyntax.ANY_LAYOUT, new ConcurrentLinkedQueue<>());
    private final List<DeclaredField> declared;
    final long maxRecord;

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
    public final boolean canFollow() {
        return true;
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

    @Override
    public final Piece messages(List<Message> messages, ReadContext context) {
        return Messages.piece(
                messages,
                UTF_8,
                maxRecord,
                new DocumentEnds(0),
                (joined, chunk, into) -> decode(
                        JsonSyntax.ANY_LAYOUT,
                        chunk,
                        context,
                        into,
                        records -> new MessageReader(chunk, records).read(joined)));
    }

    final Chunker chunker(InputStream bytes, String name, RecordEnds ends, ReadContext context) throws IOException {
        return Chunker.resuming(bytes, name, ends, maxRecord, context);
    }

    /** Decodes a chunk, given the format's own walk from one record to the next. */
    final void decode(Chunk chunk, ReadContext context, Piece.Decoded into, Consumer<RecordReader> walk) {
        decode(syntax, chunk, context, into, walk);
    }

    private void decode(
            JsonSyntax layout, Chunk chunk, ReadContext context, Piece.Decoded into, Consumer<RecordReader> walk) {
        Queue<ValueFinder> idleFinders = requireNonNull(idle.get(layout));
        ValueFinder used = idleFinders.poll();
        ValueFinder finder = used == null ? new ValueFinder(layout, root) : used;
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
        Signatures.refuseBinary(
                first.name(), first.bytes(), first.length(), "is UTF-16 text, but JSON is UTF-8. Save it as UTF-8.");
        OtherFormats.refuseCsv(first, declared);
    }
}
