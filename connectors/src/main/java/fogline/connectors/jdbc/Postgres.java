package fogline.connectors.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Type;
import fogline.api.io.Endpoint;
import fogline.api.option.FlowException;
import fogline.api.option.Mistakes;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import fogline.connectors.BrokerUri;
import fogline.connectors.tls.Tls;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URLDecoder;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** A PostgreSQL database. Credentials reach the driver apart from the address, so none of its messages can show them. */
final class Postgres implements Database {
    static final String PREFIX = "jdbc:postgresql:";

    private static final int DEFAULT_PORT = 5432;
    private static final long CONNECT_SECONDS = 10;
    private static final long LOCK_SECONDS = 3;

    /** Classes of SQLSTATE: cardinality, data, constraints, check options, limits, and what a function or trigger raises. */
    private static final Set<String> ROW_FAULTS = Set.of("21", "22", "23", "44", "54", "P0");

    private static final Set<String> STATEMENT_FAULTS = Set.of("42", "0A", "3F");

    /** Held, since a logger that is collected forgets its level. */
    private static final Logger DRIVER_LOG = Logger.getLogger("org.postgresql");

    private final String address;
    private final Properties properties;
    private final long timeoutSeconds;

    private Postgres(String address, Properties properties, long timeoutSeconds) {
        this.address = address;
        this.properties = properties;
        this.timeoutSeconds = timeoutSeconds;
    }

    static Postgres of(Scalar uri, Options options) {
        Scalar plain = uri.withText(uri.text().strip().substring("jdbc:".length()));
        BrokerUri parts = new Mistakes()
                .attempt(() -> BrokerUri.of(new Endpoint(plain, options, null), DEFAULT_PORT))
                .orElseThrow(() -> malformed(uri));
        String[] nameAndSettings = parts.rest().split("\\?", 2);
        if (nameAndSettings[0].contains("@") || nameAndSettings[0].contains("/")) {
            throw malformed(uri);
        }
        long timeout = Math.max(1, TimeUnit.NANOSECONDS.toSeconds(options.get(DatabaseOptions.TIMEOUT)));
        Properties properties = defaults(timeout);
        PostgresTls.configure(Tls.of(options), properties);
        for (String setting : nameAndSettings.length > 1 ? nameAndSettings[1].split("&", -1) : new String[0]) {
            String[] pair = setting.split("=", 2);
            try {
                properties.setProperty(pair[0], pair.length > 1 ? URLDecoder.decode(pair[1], UTF_8) : "");
            } catch (IllegalArgumentException e) {
                throw malformed(uri);
            }
        }
        parts.user().ifPresent(user -> properties.setProperty("user", user));
        parts.password().ifPresent(password -> properties.setProperty("password", password));
        return new Postgres(PREFIX + "//" + parts.address() + "/" + nameAndSettings[0], properties, timeout);
    }

    @Override
    public Connection connect(boolean create) throws SQLException {
        DRIVER_LOG.setLevel(Level.OFF);
        Connection connection = new Driver().connect(address, properties);
        try (Statement statement = connection.createStatement()) {
            // A transaction that a dead link has left behind must give up its locks, and a commit must mean on disk.
            statement.execute("""
                    SET TIME ZONE 'UTC';
                    SET statement_timeout = '%ds';
                    SET lock_timeout = '%ds';
                    SET idle_in_transaction_session_timeout = '%ds';
                    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
                    """.formatted(timeoutSeconds, LOCK_SECONDS, Math.max(60, timeoutSeconds)));
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    @Override
    public Fault fault(SQLException error) {
        String kind = Objects.requireNonNullElse(error.getSQLState(), "00000").substring(0, 2);
        return ROW_FAULTS.contains(kind) ? Fault.ROW : STATEMENT_FAULTS.contains(kind) ? Fault.STATEMENT : Fault.OUTAGE;
    }

    @Override
    public String explain(SQLException error) {
        SQLException cause = Objects.requireNonNullElse(error.getNextException(), error);
        ServerErrorMessage server = cause instanceof PSQLException known ? known.getServerErrorMessage() : null;
        if (cause.getCause() instanceof InvocationTargetException tls) {
            return String.valueOf(tls.getTargetException().getMessage());
        }
        if (server == null) {
            return cause.getCause() instanceof IOException link
                    ? "no connection (" + link.getClass().getSimpleName() + ": "
                            + Objects.requireNonNullElse(link.getMessage(), "it was closed") + ")"
                    : String.valueOf(cause.getMessage());
        }
        if ("42P10".equals(server.getSQLState())
                && String.valueOf(server.getMessage()).contains("ON CONFLICT")) {
            return TableSql.NO_UNIQUE_INDEX;
        }
        String hint = fault(error) == Fault.STATEMENT && server.getHint() != null ? ". " + server.getHint() : "";
        return (server.getMessage() + hint).replace('\n', ' ');
    }

    @Override
    public boolean isMissingTable(SQLException error) {
        return "42P01".equals(error.getSQLState());
    }

    @Override
    public String columnType(Type type) {
        return switch (type.kind()) {
            case BOOLEAN -> "boolean";
            case LONG -> "bigint";
            case DOUBLE -> "double precision";
            case STRING, NULL -> "text";
            case TIMESTAMP -> "timestamptz";
            case BYTES -> "bytea";
            case JSON -> "jsonb";
            case ARRAY -> isNativeArray(type) ? columnType(type.elementType()) + "[]" : "jsonb";
        };
    }

    @Override
    public String placeholder(Type type) {
        return "(?::" + columnType(type) + ")";
    }

    @Override
    public Binder binder(Type type, int target) {
        boolean unknown = target == Types.NULL;
        int wanted = unknown && isNativeArray(type)
                ? Types.ARRAY
                : unknown && type.equals(Type.BYTES) ? Types.BINARY : target;
        // As text of no stated type, a value is converted by the server to whatever type its column has.
        return (statement, parameter, column, row) -> statement.setObject(
                parameter, column.isNull(row) ? null : PostgresText.of(type, column, row, wanted), Types.OTHER);
    }

    @Override
    public @Nullable Object read(ResultSet rows, int column) throws SQLException {
        int type = rows.getMetaData().getColumnType(column);
        return type == Types.BINARY || type == Types.ARRAY || type == Types.BIT
                ? rows.getObject(column)
                : rows.getString(column);
    }

    @Override
    public String toString() {
        return address;
    }

    /** PostgreSQL's arrays of arrays must be rectangular, so only a flat one is sure to fit. */
    private static boolean isNativeArray(Type type) {
        return type.kind() == Type.Kind.ARRAY && type.elementType().kind() != Type.Kind.ARRAY;
    }

    private static Properties defaults(long timeoutSeconds) {
        Properties properties = new Properties();
        properties.setProperty("ApplicationName", "fogline");
        properties.setProperty("connectTimeout", Long.toString(Math.min(CONNECT_SECONDS, timeoutSeconds)));
        // Longer than a statement may take, so that a server that is alive gets to say why it gave up.
        properties.setProperty("socketTimeout", Long.toString(timeoutSeconds + 1));
        properties.setProperty("tcpKeepAlive", "true");
        properties.setProperty("binaryTransfer", "false");
        return properties;
    }

    private static FlowException malformed(Scalar uri) {
        return uri.mistake("this URI should look like jdbc:postgresql://HOST:PORT/DATABASE."
                + " Give a password with special characters as the option \"password\".");
    }
}
