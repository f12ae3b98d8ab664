package fogline.engine.step.custom;

import fogline.api.data.Batch;
import fogline.api.data.Column;
import fogline.api.data.NullColumn;
import fogline.api.data.Values;
import fogline.api.function.Row;
import fogline.api.task.Attempt;
import fogline.engine.value.JsonValues;
import org.jspecify.annotations.Nullable;

/** A record, and the values that a function has set. No other value is ever copied out of its column. */
final class EditedRow implements Row {
    private static final Column NULL = new NullColumn(1);

    private final FieldPositions positions;
    private final Batch record;
    private final Attempt attempt;

    /** For each field of the output, a column of one row if it has been set. */
    private final @Nullable Column[] edits;

    EditedRow(FieldPositions positions, Batch record, Attempt attempt) {
        this(positions, record, attempt, new Column[positions.output().size()]);
    }

    private EditedRow(FieldPositions positions, Batch record, Attempt attempt, @Nullable Column[] edits) {
        this.positions = positions;
        this.record = record;
        this.attempt = attempt;
        this.edits = edits;
    }

    @Override
    public @Nullable Object get(String name) {
        int field = positions.position(name);
        Column edit = edits[field];
        if (edit != null) {
            return Values.get(positions.output().field(field).type(), edit, 0);
        }
        return field < positions.input().size()
                ? Values.get(positions.input().field(field).type(), record.column(field), 0)
                : null;
    }

    @Override
    public Row with(String name, @Nullable Object value) {
        int field = positions.position(name);
        @Nullable Column[] more = edits.clone();
        more[field] = GivenValues.column(positions.output().field(field), value);
        return new EditedRow(positions, record, attempt, more);
    }

    @Override
    public Attempt attempt() {
        return attempt;
    }

    /** It as a batch of the output's fields. */
    Batch toBatch() {
        Column[] columns = new Column[edits.length];
        for (int field = 0; field < columns.length; field++) {
            Column edit = edits[field];
            columns[field] = edit != null ? edit : positions.isAdded(field) ? NULL : record.column(field);
        }
        return record.withColumns(positions.output(), columns);
    }

    @Override
    public String toString() {
        return JsonValues.object(toBatch(), 0);
    }
}
