package fogline.connectors.jdbc;

import com.google.auto.service.AutoService;
import fogline.api.io.Connector;
import fogline.api.io.DeclaredConnector;
import fogline.api.io.DeclaredField;
import fogline.api.io.Endpoint;
import fogline.api.io.Format;
import fogline.api.io.SinkPlan;
import fogline.api.io.SourcePlan;
import fogline.api.option.Declaration;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.api.option.Shapes;
import fogline.api.step.FieldRef;
import fogline.api.step.Input;
import fogline.engine.buffer.Guarantee;
import fogline.engine.buffer.Outbox;
import fogline.engine.buffer.OutboxPlan;
import fogline.engine.endpoint.Endpoints;
import java.util.List;
import java.util.Optional;

/** Serves {@code jdbc:} URIs. */
@AutoService(Connector.class)
public final class JdbcConnector extends DeclaredConnector {
    private static final Option<TableName> TABLE = Option.required(
            "table",
            Shapes.SCALAR.map(TableName::of).named("table"),
            "The table to write to, as `TABLE` or `SCHEMA.TABLE`, in its exact letter case. It is made if it is not there.");
    private static final Option<List<Scalar>> KEY = Option.optional(
            "key",
            Shapes.listOf(Shapes.FIELD),
            "The fields to upsert by: a record updates the row with the same key. The table needs a primary key or a unique index on"
                    + " them, and a new table gets one. A record with NULL in its key is a reject. Without `key`, every record is a new row.");

    private static final Declaration WRITING = Declaration.of(
                    "jdbc",
                    "A table in `jdbc:postgresql://HOST:PORT/DATABASE` or `jdbc:sqlite:PATH`, written exactly once, at each checkpoint."
                            + " Fields go to the columns of the same name, in any letter case, and are converted to their types."
                            + " A row that the table refuses is a reject. While the database is down, locked or read-only, or lacks a column, records wait on disk."
                            + " What has been stored is counted in a small table beside it, `fogline_progress`."
                            + " PostgreSQL keeps timestamps to the microsecond; in SQLite they are ISO 8601 text, and arrays are JSON."
                            + " Settings after `?` in the URI go to the driver.")
            .withExample("""
                    write:
                      uri: jdbc:postgresql://localhost:5432/plant
                      user: fogline
                      password: ${PGPASSWORD}
                      table: per_minute
                      key: [device, window_start]
                    """)
            .takes(TABLE, KEY, Outbox.CAPACITY)
            .takes(DatabaseOptions.ALL);

    public JdbcConnector() {
        super(List.of("jdbc"), null, WRITING);
    }

    @Override
    public Optional<String> defaultFormat(Scalar uri, List<Format> known) {
        return Optional.empty();
    }

    @Override
    public SourcePlan source(Endpoint endpoint, List<DeclaredField> fields) {
        throw endpoint.uri().mistake("a flow cannot read a database. Use a \"query\" step.");
    }

    @Override
    public SinkPlan sink(Endpoint endpoint, Input input) {
        Options options = endpoint.options();
        if (endpoint.format() != null) {
            input.mistakes().add(options.place(Endpoints.FORMAT), "a table has no format. Leave \"format\" out.");
        }
        List<Integer> key = input.fields(options.find(KEY).orElse(List.of())).stream()
                .map(FieldRef::index)
                .distinct()
                .toList();
        Database database = Database.of(endpoint.uri(), options);
        if (database instanceof Sqlite sqlite && sqlite.isInMemory()) {
            throw endpoint.uri().mistake("a database in memory would lose what is written to it. Name a file.");
        }
        TableSql table = new TableSql(database, options.get(TABLE), input.schema(), key);
        long capacity = options.get(Outbox.CAPACITY);
        return new OutboxPlan(
                input.schema(),
                Guarantee.EXACTLY_ONCE,
                capacity,
                context -> new TableCourier(table).withFileMade(),
                () -> database.connect(false).close());
    }
}
