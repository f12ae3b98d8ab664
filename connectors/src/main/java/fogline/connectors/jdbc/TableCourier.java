package fogline.connectors.jdbc;

import fogline.api.data.Batch;
import fogline.api.io.Reporter;
import fogline.connectors.CurrentConnection;
import fogline.connectors.RefusedRows;
import fogline.engine.buffer.Courier;
import fogline.engine.buffer.Parcel;
import fogline.engine.buffer.Rejections;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** Stores each parcel in a table, in one transaction with the count of what has been stored. */
final class TableCourier implements Courier {
    private static final int MOST_INSERTS = 50_000;

    /** Within one transaction, each update of a row walks past all the earlier ones. */
    private static final int MOST_UPSERTS = 4_000;

    private final TableSql table;
    private final Progress progress;
    private final CurrentConnection<Connection> current = new CurrentConnection<>(Database::abort);
    private List<TableSql.Target> targets = List.of();

    TableCourier(TableSql table) {
        this.table = table;
        this.progress = new Progress(table);
    }

    /** Makes a missing file and its table before any record moves, since a {@code query} of the same flow may need them. */
    @SuppressWarnings("EmptyCatch") // The outbox meets the same fault, and reports it.
    TableCourier withFileMade() {
        if (table.database().isMissing()) {
            try (Connection first = table.database().connect(true)) {
                table.ensure(first);
            } catch (SQLException e) {
            }
        }
        return this;
    }

    @Override
    public OptionalLong connect(String stream) throws IOException {
        current.drop();
        try {
            Connection connection = current.adopt(table.database().connect(true));
            targets = table.ensure(connection);
            long stored = progress.read(connection, stream);
            connection.setAutoCommit(false);
            return OptionalLong.of(stored);
        } catch (SQLException e) {
            current.drop();
            throw outage(e);
        }
    }

    @Override
    public void send(Parcel parcel, Rejections rejects) throws IOException {
        Connection open = current.get();
        boolean committed = false;
        try {
            progress.claim(open, parcel);
            List<Reporter.Refusal> refusals = insert(open, parcel);
            if (!refusals.isEmpty()) {
                rejects.reject(refusals);
            }
            open.commit();
            committed = true;
        } catch (SQLException e) {
            throw outage(e);
        } finally {
            if (!committed) {
                current.drop();
            }
        }
    }

    @Override
    public int mostRecords() {
        return table.key().isEmpty() ? MOST_INSERTS : MOST_UPSERTS;
    }

    @Override
    public void close() {
        current.close();
    }

    private List<Reporter.Refusal> insert(Connection open, Parcel parcel) throws SQLException {
        List<Reporter.Refusal> refusals = new ArrayList<>();
        try (Inserter inserter = new Inserter(table, targets, open)) {
            long next = parcel.first();
            for (Batch batch : parcel.batches()) {
                long first = next;
                inserter.add(
                        batch,
                        (row, reason) -> refusals.add(RefusedRows.asJson(
                                "record " + (first + row + 1) + " for table " + table.name(), batch, row, reason)));
                next += batch.size();
            }
        }
        return refusals;
    }

    private IOException outage(SQLException cause) {
        return new IOException(
                "cannot write to table " + table.name() + " in " + table.database() + ": "
                        + table.database().explain(cause),
                cause);
    }
}
