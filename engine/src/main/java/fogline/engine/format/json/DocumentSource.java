package fogline.engine.format.json;

import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.engine.format.Chunk;
import fogline.engine.format.Chunker;
import fogline.engine.format.JsonSyntax;
import fogline.engine.format.Lines;
import fogline.engine.format.TextPosition;
import fogline.engine.value.BadValue;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads JSON of any layout, a few records at a time. */
final class DocumentSource implements Source {
    static final String UNCLOSED_ARRAY =
            "invalid JSON: the array has no closing ], so the input may have been cut short";

    private final JsonDecoding decoding;
    private final ReadContext context;
    private final String name;
    private final DocumentEnds ends;
    private final Chunker chunker;
    private Supplier<TextPosition> reached;
    private boolean started;
    private boolean ended;

    DocumentSource(JsonDecoding decoding, InputStream bytes, String name, ReadContext context) throws IOException {
        TextPosition start = TextPosition.of(context);
        this.decoding = decoding;
        this.context = context;
        this.name = name;
        this.ends = new DocumentEnds(start.openArrays());
        this.chunker = decoding.chunker(bytes, name, ends, context);
        this.reached = () -> start;
        this.started = context.position() != null;
    }

    @Override
    public @Nullable Piece next() throws IOException {
        int outerArrays = ends.outerArrays();
        Chunk next = chunker.next();
        if (next == null) {
            // A last record that is cut short has been rejected already, which says as much.
            boolean unclosed = !ended && outerArrays > 0 && !ends.isInRecord();
            ended = true;
            return unclosed ? unclosedArray(reached.get()) : null;
        } else if (!started) {
            started = true;
            decoding.checkIsJson(next);
        }
        int stillOpen = ends.outerArrays();
        Supplier<TextPosition> after = () -> next.after().within(stillOpen);
        reached = after;
        Piece piece = next.decodedBy((chunk, into) ->
                decoding.decode(chunk, context, into, records -> read(chunk, new DocumentEnds(outerArrays), records)));
        return piece.at("", () -> after.get().bytes());
    }

    @Override
    public void close() throws IOException {
        chunker.close();
    }

    private static void read(Chunk chunk, DocumentEnds gaps, RecordReader records) {
        byte[] bytes = chunk.bytes();
        int position = 0;
        while (position < chunk.length()) {
            position = gaps.passesGap(bytes[position]) ? position + 1 : readRecord(chunk, position, gaps, records);
        }
        chunk.noteLineBreaks(Lines.count(bytes, 0, chunk.length()));
    }

    private static int readRecord(Chunk chunk, int start, DocumentEnds gaps, RecordReader records) {
        try {
            int end = records.scan(start);
            records.accept();
            return end;
        } catch (BadValue failure) {
            return rejectRecord(chunk.bytes(), start, chunk.length(), gaps, records);
        }
    }

    /** Rejects a record that could not be scanned, and gives the position after it. */
    static int rejectRecord(byte[] bytes, int start, int to, DocumentEnds gaps, RecordReader records) {
        int found = new DocumentEnds(gaps.outerArrays()).skip(bytes, start, to);
        int end = found < 0 ? to : found;
        records.reject(start, end, causeWithin(bytes, start, end));
        return end;
    }

    /** Looks at the record alone, so that the reason does not quote whatever happens to follow it in the chunk. */
    private static BadValue causeWithin(byte[] bytes, int start, int end) {
        if (bytes[start] == '{') {
            try {
                JsonSyntax.ANY_LAYOUT.value(Chunk.padded(bytes, start, end), 0, 0);
            } catch (BadValue cause) {
                return cause;
            }
        }
        return BadValue.of(bytes, start, Lines.nextBreak(bytes, start, end), RecordReader.NOT_AN_OBJECT);
    }

    private Piece unclosedArray(TextPosition end) {
        return new Piece() {
            @Override
            public long bytesHeld() {
                return 0;
            }

            @Override
            public byte[] position() {
                return end.within(0).bytes();
            }

            @Override
            public void decode(Decoded into) {
                into.reject(name + ":" + end.line(), new byte[0], UNCLOSED_ARRAY);
            }
        };
    }
}
