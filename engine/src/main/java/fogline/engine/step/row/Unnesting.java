package fogline.engine.step.row;

import fogline.api.data.ArrayColumn;
import fogline.api.data.Batch;
import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.data.NullColumn;
import fogline.api.data.Schema;
import fogline.api.step.Output;
import fogline.api.step.Transform;
import fogline.engine.expression.Expression;
import fogline.engine.expression.Failures;

/** The work of {@link UnnestStep}. */
record Unnesting(Expression arrays, int field, Schema schema) implements Transform {
    /** A large field beside a long array is copied many times, so batches are cut by bytes as well as by rows. */
    private static final long PREFERRED_BYTES = 1 << 20;

    @Override
    public void process(Batch batch, Output output) {
        Failures failures = new Failures();
        ArrayColumn column = (ArrayColumn) arrays.evaluate(batch, failures);
        failures.reject(batch, output);
        Batch others = with(batch, new NullColumn(batch.size()));
        int[] rows = new int[Batch.PREFERRED_ROWS];
        int[] elements = new int[rows.length];
        int count = 0;
        long bytes = 0;
        for (int row = 0; row < batch.size(); row++) {
            long rowBytes = bytesOf(others, row);
            for (int element = column.start(row); element < column.end(row); element++) {
                rows[count] = row;
                elements[count++] = element;
                bytes += rowBytes;
                if (count == rows.length || bytes >= PREFERRED_BYTES) {
                    output.emit(with(others.take(rows, count), column.elements().take(elements, count)));
                    count = 0;
                    bytes = 0;
                }
            }
        }
        output.emit(with(others.take(rows, count), column.elements().take(elements, count)));
    }

    private Batch with(Batch batch, Column replacement) {
        Column[] columns = batch.columns();
        columns[field] = replacement;
        return batch.withColumns(schema, columns);
    }

    private static long bytesOf(Batch batch, int row) {
        long bytes = 0;
        for (int i = 0; i < batch.schema().size(); i++) {
            if (batch.column(i) instanceof BytesColumn texts) {
                bytes += texts.end(row) - texts.start(row);
            } else if (batch.column(i) instanceof ArrayColumn lists) {
                bytes += (long) Long.BYTES * (lists.end(row) - lists.start(row));
            }
        }
        return bytes;
    }
}
