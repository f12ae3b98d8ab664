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
    private final CsvField[] fields;
    private final Schema schema;

    /** @param fields those that the flow uses */
    CsvDecoder(Layout layout, List<CsvField> fields, Schema schema) {
        this.layout = layout;
        this.fields = fields.toArray(new CsvField[0]);
        this.schema = schema;
    }

    @Override
    public void decode(Chunk chunk, Piece.Decoded into) {
        new Pass(chunk, into).run();
    }

    /** The work on one chunk. */
    private final class Pass {
        private final Chunk chunk;
        private final Piece.Decoded into;
        private final Cells record = new Cells(layout.separator());
        private final ByteSink scratch = new ByteSink(64);
        private final ColumnBuilder[] columns = new ColumnBuilder[fields.length];
        private final boolean validText;
        private int[] marks;
        private int rows;

        Pass(Chunk chunk, Piece.Decoded into) {
            this.chunk = chunk;
            this.into = into;
            validText = Utf8.isValid(chunk.bytes(), 0, chunk.length());
            int firstLine = Lines.nextBreak(chunk.bytes(), 0, chunk.length());
            int likely = chunk.length() / Math.max(firstLine - firstLine / 16, 2 * layout.fewest() + 1) + 1;
            marks = new int[likely];
            for (int field = 0; field < fields.length; field++) {
                columns[field] =
                        ColumnBuilder.of(schema.field(fields[field].index()).type(), likely);
            }
        }

        void run() {
            int lineBreaks = 0;
            int start = 0;
            while (start < chunk.length()) {
                start = readRecord(start);
                lineBreaks += record.lineBreaks();
            }
            chunk.noteLineBreaks(lineBreaks);
            if (rows > 0) {
                into.emit(batch());
            }
        }

        private int readRecord(int start) {
            int next = record.split(chunk.bytes(), start, chunk.length());
            if (!record.isBlank()) {
                String misfit = layout.misfit(record);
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
