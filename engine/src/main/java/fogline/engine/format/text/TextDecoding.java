package fogline.engine.format.text;

import fogline.api.data.BatchBuilder;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.Field;
import fogline.api.data.Names;
import fogline.api.data.Origin;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.api.io.DeclaredField;
import fogline.api.io.Decoding;
import fogline.api.io.Piece;
import fogline.api.io.ReadContext;
import fogline.api.io.Source;
import fogline.api.option.Mistakes;
import fogline.api.option.Options;
import fogline.api.option.Place;
import fogline.engine.format.Charsets;
import fogline.engine.format.Chunk;
import fogline.engine.format.Chunker;
import fogline.engine.format.FieldReader;
import fogline.engine.format.Lines;
import fogline.engine.format.Metadata;
import fogline.engine.format.RecordEnds;
import fogline.engine.format.Utf8;
import fogline.engine.value.BadValue;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads lines of text for one source. */
final class TextDecoding implements Decoding {
    private final List<FieldReader> readers = new ArrayList<>();

    /** For each field, the metadata that it reads; null for the line itself. */
    private final @Nullable Metadata[] metadata;

    private final Charset charset;
    private final long maxRecord;

    TextDecoding(Options options, List<DeclaredField> declared) {
        List<DeclaredField> fields = declared.isEmpty() ? List.of(payload(options.place())) : declared;
        metadata = new Metadata[fields.size()];
        Mistakes mistakes = new Mistakes();
        for (DeclaredField field : fields) {
            String from = String.join(" ", field.from());
            metadata[readers.size()] = Metadata.of(from);
            readers.add(new FieldReader(field));
            if (Metadata.of(from) == null && !Names.fold(from).equals(TextFormat.PAYLOAD)) {
                mistakes.add(
                        field.place(),
                        "text has no \"" + from
                                + "\", only the whole line as \"payload\". If the lines have columns, set format: csv.");
            }
        }
        mistakes.throwIfAny();
        charset = options.get(Charsets.ENCODING);
        maxRecord = options.get(Chunker.MAX_RECORD);
    }

    @Override
    public List<Field> fields() {
        return readers.stream().map(reader -> reader.field().field()).toList();
    }

    @Override
    public Source open(InputStream bytes, String name, ReadContext context) {
        return new Chunker(Charsets.reading(bytes, name, charset), name, RecordEnds.LINES, maxRecord)
                .decodedBy((chunk, into) -> decode(chunk, context.schema(), into));
    }

    private static DeclaredField payload(Place place) {
        Field field = new Field(TextFormat.PAYLOAD, Type.STRING);
        return new DeclaredField(field, List.of(field.name()), 0, null, ZoneOffset.UTC, List.of(), place);
    }

    private void decode(Chunk chunk, Schema schema, Piece.Decoded into) {
        BatchBuilder rows = new BatchBuilder(schema);
        IntStream.Builder marks = IntStream.builder();
        int start = 0;
        while (start < chunk.length()) {
            int end = Lines.nextBreak(chunk.bytes(), start, chunk.length());
            String reason = readLine(chunk, start, end, rows);
            if (reason == null) {
                rows.endRow(0);
                marks.add(start);
            } else {
                into.reject(chunk.where(start), chunk.record(start), reason);
            }
            start = Lines.endsAt(chunk.bytes(), end) ? end + 1 : end + 2;
        }
        if (rows.size() > 0) {

            into.emit(rows.build().withOrigin(new Origin(chunk, marks.build().toArray())));
        }
    }

    /** Gives the reason if the line cannot be read, and then leaves nothing of it in the columns. */
    private @Nullable String readLine(Chunk chunk, int start, int end, BatchBuilder rows) {
        for (int field = 0; field < metadata.length; field++) {
            try {
                readField(field, chunk, start, end, rows.column(field));
            } catch (BadValue failure) {
                for (int begun = 0; begun <= field; begun++) {
                    rows.column(begun).truncate(rows.size());
                }
                return readers.get(field).reason(failure);
            }
        }
        return null;
    }

    private void readField(int field, Chunk chunk, int start, int end, ColumnBuilder into) {
        FieldReader reader = readers.get(field);
        Metadata known = metadata[field];
        if (known != null) {
            reader.readMetadata(known, chunk, start, into);
        } else if (!Utf8.isValid(chunk.bytes(), start, end)) {
            throw new BadValue("the line is not valid UTF-8. " + Charsets.ADVICE);
        } else {
            reader.readKeepingEmpty(chunk.bytes(), start, end, into);
        }
    }
}
