package fogline.connectors.jdbc;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.data.Schema;
import fogline.api.io.DeclaredField;
import fogline.engine.value.BadValue;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;

/**
 * A checked {@code query} step.
 *
 * @param fields none if the statement is run only for its effect
 * @param output the schema of what the step outputs
 */
record Query(Database database, NamedSql sql, List<DeclaredField> fields, Schema output) {
    static final int MOST_ROWS = 100_000;

    /** The statement, ready on one connection. */
    final class Prepared {
        private final Connection connection;
        private PreparedStatement statement;
        private final List<Database.Binder> binders;
        private final List<ResultReader> readers = new ArrayList<>();

        Prepared(Connection connection) throws SQLException {
            this.connection = connection;
            this.statement = connection.prepareStatement(sql.text());
            this.binders = sql.parameters().stream()
                    .map(field -> database.binder(field.type(), Types.NULL))
                    .toList();
        }

        /** Call it after a failure, since SQLite's driver may discard a statement that has failed. */
        void renew() throws SQLException {
            statement.close();
            statement = connection.prepareStatement(sql.text());
        }

        /**
         * Runs it for one record.
         *
         * @throws BadValue if the result cannot be read
         * @throws IOException if the statement does not give the declared fields
         */
        Batch run(Batch batch, int row) throws SQLException, IOException {
            for (int i = 0; i < binders.size(); i++) {
                binders.get(i).bind(statement, i + 1, sql.parameters().get(i).in(batch), row);
            }
            statement.setMaxRows(MOST_ROWS + 1);
            boolean givesRows = statement.execute();
            if (givesRows == fields.isEmpty()) {
                throw new IOException(
                        givesRows
                                ? "the query gives rows. Declare the columns to output in \"fields\""
                                : "the query gives no rows to read \"fields\" from. Add RETURNING, or leave \"fields\" out");
            }
            if (!givesRows) {
                return batch.slice(row, row + 1);
            }
            try (ResultSet rows = statement.getResultSet()) {
                return read(rows, batch.hasTimes() ? batch.times()[row] : 0);
            }
        }

        private Batch read(ResultSet rows, long time) throws SQLException, IOException {
            while (readers.size() < fields.size()) {
                readers.add(ResultReader.of(
                        database, fields.get(readers.size()), ResultReader.columnNames(rows.getMetaData())));
            }
            BatchBuilder found = new BatchBuilder(output);
            while (rows.next()) {
                if (found.size() == MOST_ROWS) {
                    throw new BadValue("the query gives more than " + MOST_ROWS + " rows for this record");
                }
                for (int field = 0; field < readers.size(); field++) {
                    readers.get(field).read(rows, found.column(field));
                }
                found.endRow(time);
            }
            return found.build();
        }
    }

    Prepared prepare(Connection connection) throws SQLException {
        return new Prepared(connection);
    }
}
