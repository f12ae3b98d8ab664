package fogline.connectors.jdbc;

import fogline.api.data.Batch;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/**
 * Adds rows to a table in an open transaction, and finds those that it will not take.
 *
 * <p>Rows go in runs, each behind a savepoint. A run that fails is tried again at half its length, down to the one bad
 * row, and the length doubles after each success. So the work grows with the number of rows, however many are bad.
 */
final class Inserter implements AutoCloseable {
    private static final int LONGEST_RUN = 2048;

    /** Takes a row that will never be stored. */
    interface Refused {
        void row(int row, String reason);
    }

    private final Database database;
    private final Statement control;
    private final Connection connection;
    private final TableSql table;
    private final String sql;
    private PreparedStatement insert;
    private final List<Database.Binder> binders = new ArrayList<>();
    private int runLength = LONGEST_RUN;

    Inserter(TableSql table, List<TableSql.Target> targets, Connection connection) throws SQLException {
        database = table.database();
        control = connection.createStatement();
        this.connection = connection;
        this.table = table;
        sql = table.insert(targets);
        insert = connection.prepareStatement(sql);
        for (int field = 0; field < targets.size(); field++) {
            binders.add(database.binder(
                    table.schema().field(field).type(), targets.get(field).type()));
        }
        if (database instanceof Postgres) {
            // At the commit it would be too late to tell which row broke a constraint.
            control.execute("SET CONSTRAINTS ALL IMMEDIATE");
        }
        control.execute("SAVEPOINT run");
    }

    void add(Batch batch, Refused refused) throws SQLException {
        int from = 0;
        for (int row = 0; row < batch.size(); row++) {
            for (int field : table.key()) {
                // Left to itself, SQLite would store such a row under no key, or make one up.
                if (batch.column(field).isNull(row)) {
                    add(batch, from, row, refused);
                    refused.row(row, "the key \"" + table.schema().field(field).name() + "\" is NULL");
                    from = row + 1;
                    break;
                }
            }
        }
        add(batch, from, batch.size(), refused);
    }

    private void add(Batch batch, int from, int to, Refused refused) throws SQLException {
        int next = from;
        while (next < to) {
            int length = Math.min(runLength, to - next);
            try {
                addRun(batch, next, next + length);
                next += length;
                runLength = Math.min(LONGEST_RUN, 2 * runLength);
            } catch (SQLException e) {
                if (database.fault(e) != Database.Fault.ROW) {
                    throw e;
                }
                // SQLite's driver may discard a statement that has failed.
                insert.close();
                insert = connection.prepareStatement(sql);
                control.execute("ROLLBACK TO run");
                if (length == 1) {
                    refused.row(next++, database.explain(e));
                }
                runLength = Math.max(1, length / 2);
            }
        }
    }

    @Override
    public void close() throws SQLException {
        try (control) {
            insert.close();
        }
    }

    private void addRun(Batch batch, int from, int to) throws SQLException {
        for (int row = from; row < to; row++) {
            for (int field = 0; field < binders.size(); field++) {
                binders.get(field).bind(insert, field + 1, batch.column(field), row);
            }
            insert.addBatch();
        }
        insert.executeBatch();
        control.executeUpdate("RELEASE run; SAVEPOINT run");
    }
}
