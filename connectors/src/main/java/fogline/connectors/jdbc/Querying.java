package fogline.connectors.jdbc;

import fogline.api.data.Batch;
import fogline.api.data.BatchBuilder;
import fogline.api.io.Reporter;
import fogline.api.io.Reporting;
import fogline.api.step.Operator;
import fogline.api.step.Output;
import fogline.api.step.SavedState;
import fogline.api.step.StateWriter;
import fogline.connectors.CurrentConnection;
import fogline.engine.buffer.Outage;
import fogline.engine.value.BadValue;
import fogline.engine.worker.Daemons;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a query for each record, in order and on a thread of its own, so that a statement sees what those before it did. */
final class Querying implements Operator, Reporting {
    /** Results leave after this many records, and do not wait for the rest of a large batch. */
    private static final int RECORDS_PER_TASK = 256;

    private final Query query;
    private final Database database;
    private final CurrentConnection<Connection> current = new CurrentConnection<>(Database::abort);
    private final ExecutorService thread = Executors.newSingleThreadExecutor(Daemons.named("query"));
    private Reporter reporter = Reporter.SILENT;
    private boolean gaveUp;
    private Outage outage = new Outage(Reporter.SILENT);
    private Query.@Nullable Prepared prepared;

    Querying(Query query) {
        this.query = query;
        this.database = query.database();
    }

    @Override
    public void reportTo(Reporter reporter) {
        this.reporter = reporter;
        outage = new Outage(reporter);
    }

    @Override
    public void process(Batch batch, Output output) {
        for (int start = 0; start < batch.size(); start += RECORDS_PER_TASK) {
            int from = start;
            int to = Math.min(batch.size(), from + RECORDS_PER_TASK);
            output.defer(CompletableFuture.supplyAsync(() -> answer(batch, from, to), thread));
        }
    }

    /** There is no state, since a checkpoint waits for deferred work. */
    @Override
    public void save(StateWriter writer) {}

    @Override
    public void restore(SavedState state) {}

    @Override
    public void close() {
        thread.shutdownNow();
        current.close();
    }

    private Consumer<Output> answer(Batch batch, int from, int to) {
        BatchBuilder rows = new BatchBuilder(query.output());
        Map<Integer, String> refused = new TreeMap<>();
        for (int row = from; row < to; row++) {
            try {
                Batch found = ask(batch, row);
                for (int each = 0; each < found.size(); each++) {
                    rows.comesFrom(batch, row);
                    rows.addRow(found, each);
                }
            } catch (BadValue e) {
                refused.put(row, e.reason());
            } catch (IOException e) {
                // The run ends here, so no statement that waits behind this one may take effect.
                thread.shutdownNow();
                throw new CompletionException(e);
            }
        }
        Batch all = rows.build();
        return output -> {
            refused.forEach((row, reason) -> output.reject(batch, row, reason));
            output.emit(all);
        };
    }

    /** Waits for as long as the database is down. */
    private Batch ask(Batch batch, int row) throws IOException {
        while (!thread.isShutdown()) {
            if (gaveUp) {
                throw new BadValue("the run was stopped while " + database + " was down");
            }
            try {
                prepared = prepared == null ? prepare() : prepared;
                return attempt(prepared, batch, row);
            } catch (SQLException e) {
                prepared = null;
                current.drop();
                gaveUp = reporter.isGivingUp();
                if (!gaveUp) {
                    outage.failed("cannot query " + database + ": " + database.explain(e));
                }
            }
        }
        throw new IOException("the run has ended");
    }

    private Query.Prepared prepare() throws SQLException, IOException {
        if (database.isMissing()) {
            throw new IOException("cannot query " + database + ": there is no such file");
        }
        Connection connection = current.adopt(database.connect(false));
        try {
            return query.prepare(connection);
        } catch (SQLException e) {
            if (database.fault(e) == Database.Fault.OUTAGE) {
                throw e;
            }
            throw unfit(e);
        }
    }

    private Batch attempt(Query.Prepared statement, Batch batch, int row) throws SQLException, IOException {
        try {
            Batch found = statement.run(batch, row);
            outage.over();
            return found;
        } catch (SQLException e) {
            switch (database.fault(e)) {
                case ROW -> {
                    statement.renew();
                    outage.over();
                    throw new BadValue(database.explain(e));
                }
                case STATEMENT -> throw unfit(e);
                default -> throw e;
            }
        }
    }

    private IOException unfit(SQLException cause) {
        return new IOException(database + " refuses the query: " + database.explain(cause), cause);
    }
}
