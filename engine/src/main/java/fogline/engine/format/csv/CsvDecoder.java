package fogline.engine.format.csv;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.ColumnBuilder;
import fogline.api.data.NullColumn;
import fogline.api.data.Origin;
import fogline.api.data.Schema;
import fogline.api.io.Piece;
import fogline.engine.format.Chunk;
import fogline.engine.format.Lines;
import fogline.engine.format.Utf8;
import fogline.engine.value.BadValue;
import fogline.engine.value.ByteSink;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the chunks of one CSV file into batches. */
final class CsvDecoder implements Chunk.Decoder {
    private final Layout layout;
    private final RepeatedHeader header;
    private final CsvField[] fields;
    private final Schema schema;
    private final boolean onlyText;

    /**
     * @param fields those that the flow uses
     * @param onlyText whether all declared columns hold text, so that {@code "",""} may be a record
     */
    CsvDecoder(Layout layout, RepeatedHeader header, List<CsvField> fields, Schema schema, boolean onlyText) {
        this.onlyText = onlyText;
        this.header = header;
        this.layout = layout;
        this.fields = fields.toArray(new CsvField[0]);
        this.schema = schema;
    }

    @Override
    public void decode(Chunk chunk, Piece.Decoded into) {
        int firstLine = Lines.nextBreak(chunk.bytes(), 0, chunk.length());
        int likely = chunk.length() / Math.max(firstLine - firstLine / 16, 2 * layout.fewest() + 1) + 1;
        Pass pass = new Pass(chunk, into, likely);
        chunk.noteLineBreaks(pass.read(0, chunk.length()));
        pass.finish();
    }

    /** Starts on some of a chunk's messages. */
    Pass pass(Chunk chunk, Piece.Decoded into) {
        return new Pass(chunk, into, 1);
    }

    /** The work on one chunk. */
    final class Pass {
        private final Chunk chunk;
        private final Piece.Decoded into;
        private final Cells record = new Cells(layout.separator());
        private final ByteSink scratch = new ByteSink(64);
        private final ColumnBuilder[] columns = new ColumnBuilder[fields.length];
        private boolean validText;
        private int[] marks;
        private int rows;

        private Pass(Chunk chunk, Piece.Decoded into, int likely) {
            this.chunk = chunk;
            this.into = into;
            marks = new int[likely];
            for (int field = 0; field < fields.length; field++) {
                columns[field] =
                        ColumnBuilder.of(schema.field(fields[field].index()).type(), likely);
            }
        }

        Layout layout() {
            return layout;
        }

        /** Reads the records in these bytes, and gives how many line breaks they hold. */
        int read(int from, int to) {
            validText = Utf8.isValid(chunk.bytes(), from, to);
            int lineBreaks = 0;
            int start = from;
            while (start < to) {
                start = readRecord(start, to);
                lineBreaks += record.lineBreaks();
            }
            return lineBreaks;
        }

        void finish() {
            if (rows > 0) {
                into.emit(batch());
            }
        }

        private int readRecord(int start, int to) {
            int next = record.split(chunk.bytes(), start, to);
            if (!record.isBlank() && (onlyText || !record.holdsOnlyQuotes())) {
                String misfit = layout.misfit(record);
                if (misfit == null && header.is(record)) {
                    return next;
                }
                String reason = misfit == null ? readFields(start) : misfit;
                if (reason == null) {
                    endRow(start);
                } else {
                    reject(start, reason);
                }
            }
            return next;
        }

        /** Gives the reason if a field cannot be read. */
        private @Nullable String readFields(int start) {
            for (int field = 0; field < fields.length; field++) {
                try {
                    if (!validText) {
                        fields[field].checkText(record);
                    }
                    fields[field].read(record, chunk, start, scratch, columns[field]);
                } catch (BadValue failure) {
                    return fields[field].reason(failure, record);
                }
            }
            return null;
        }

        private void endRow(int start) {
            if (rows == marks.length) {
                marks = Arrays.copyOf(marks, 2 * rows);
            }
            marks[rows++] = start;
        }

        private void reject(int start, String reason) {
            for (ColumnBuilder column : columns) {
                column.truncate(rows);
            }
            into.reject(chunk.where(start), chunk.record(start), reason);
        }

        private Batch batch() {
            Column[] built = new Column[schema.size()];
            Arrays.fill(built, new NullColumn(rows));
            for (int field = 0; field < fields.length; field++) {
                built[fields[field].index()] = columns[field].build();
            }
            return Batch.of(schema, rows, built).withOrigin(new Origin(chunk, marks));
        }
    }
}
