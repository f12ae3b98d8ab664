package fogline.engine.step.lookup;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.data.Column;
import fogline.api.data.Schema;
import fogline.api.io.Piece;
import fogline.api.io.Source;
import fogline.api.step.Output;
import fogline.engine.state.KeyTable;
import fogline.engine.state.Keys;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One reading of a table. Once it is loaded, many threads may search it. */
final class LookupTable {
    private final KeyTable ids;
    /** The row of each id, without its key, and after those a row of NULLs. */
    private final Batch rows;

    private LookupTable(KeyTable ids, Batch rows) {
        this.ids = ids;
        this.rows = rows;
    }

    /** @param growing is shown what takes up memory meanwhile */
    static LookupTable load(Source source, Schema schema, Keys keys, Output rejects, List<Object> growing)
            throws IOException {
        KeyTable ids = KeyTable.of(keys.types());
        int[] fields = fieldsBeside(keys, schema);
        Schema kept = new Schema(Arrays.stream(fields).mapToObj(schema::field).toList(), null);
        BatchBuilder rows = new BatchBuilder(kept);
        growing.addAll(List.of(ids, rows));
        Piece.Decoded collector = new Piece.Decoded() {
            @Override
            public void emit(Batch batch) {
                Batch keyed = batch.retain(complete(keys.in(batch), batch.size()));
                int[] added = ids.add(keys.in(keyed), keyed.size());
                for (int row = 0; row < keyed.size(); row++) {
                    if (added[row] == rows.size()) {
                        for (int field = 0; field < fields.length; field++) {
                            rows.column(field).addFrom(keyed.column(fields[field]), row);
                        }
                        rows.endRow(0);
                    } else {
                        rejects.reject(keyed, row, "an earlier row of the table has the same key, and is the one used");
                    }
                }
            }

            @Override
            public void reject(String where, byte[] record, String reason) {
                rejects.reject(where, record, reason);
            }
        };
        for (Piece piece = source.next(); piece != null; piece = source.next()) {
            piece.decode(collector);
        }
        for (int field = 0; field < fields.length; field++) {
            rows.column(field).addNull();
        }
        rows.endRow(0);
        return new LookupTable(ids, rows.build());
    }

    /** Where the fields are that a table gives: all but its key. */
    static int[] fieldsBeside(Keys keys, Schema schema) {
        return IntStream.range(0, schema.size())
                .filter(field -> keys.refs().stream().noneMatch(key -> key.index() == field))
                .toArray();
    }

    /** The table's row for each key, or NULLs. */
    Batch rowsFor(Column[] keys, int count) {
        int[] found = ids.find(keys, count);
        for (int row = 0; row < count; row++) {
            found[row] = found[row] == KeyTable.ABSENT ? rows.size() - 1 : found[row];
        }
        return rows.take(found, count);
    }

    /** Which rows have no NULL in their key. The others can never be found. */
    private static boolean[] complete(Column[] keys, int size) {
        boolean[] complete = new boolean[size];
        Arrays.fill(complete, true);
        for (Column key : keys) {
            for (int row = 0; row < size; row++) {
                complete[row] &= !key.isNull(row);
            }
        }
        return complete;
    }
}
