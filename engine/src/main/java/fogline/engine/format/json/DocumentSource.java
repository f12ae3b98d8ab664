package fogline.engine.format.json;

import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.engine.format.Chunk;
import fogline.engine.format.Chunker;
import fogline.engine.format.JsonSyntax;
import fogline.engine.format.Lines;
import fogline.engine.value.BadValue;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads JSON of any layout, a few records at a time. */
final class DocumentSource implements Source {
    static final String UNCLOSED_ARRAY =
            "invalid JSON: the array has no closing ], so the input may have been cut short";

    private final JsonDecoding decoding;
    private final ReadContext context;
    private final DocumentEnds ends = new DocumentEnds(0);
    private final Chunker chunker;
    private @Nullable Chunk last;

    DocumentSource(JsonDecoding decoding, InputStream bytes, String name, ReadContext context) {
        this.decoding = decoding;
        this.context = context;
        this.chunker = decoding.chunker(bytes, name, ends);
    }

    @Override
    public @Nullable Piece next() throws IOException {
        int outerArrays = ends.outerArrays();
        Chunk before = last;
        last = chunker.next();
        if (last == null) {
            // A last record that is cut short has been rejected already, which says as much.
            return before != null && outerArrays > 0 && !ends.isInRecord() ? unclosedArray(before) : null;
        } else if (before == null) {
            decoding.checkIsJson(last);
        }
        return last.decodedBy((chunk, into) ->
                decoding.decode(chunk, context, into, records -> read(chunk, new DocumentEnds(outerArrays), records)));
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

    private static Piece unclosedArray(Chunk last) {
        return new Piece() {
            @Override
            public long bytesHeld() {
                return last.bytesHeld();
            }

            @Override
            public void decode(Decoded into) {
                into.reject(last.where(last.length() - 1), new byte[0], UNCLOSED_ARRAY);
            }
        };
    }
}
