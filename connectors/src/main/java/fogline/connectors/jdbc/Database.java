package fogline.connectors.jdbc;

import fogline.api.data.Column;
import fogline.api.data.Names;
import fogline.api.data.Type;
import fogline.api.option.Options;
import fogline.api.option.Scalar;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Where a database is, and how its kind differs from the others. Its text is its address, with no credentials. */
sealed interface Database permits Postgres, Sqlite {
    /** What a failure of a statement lies with. */
    enum Fault {
        /** These values will never be taken, though others may. */
        ROW,
        /** The SQL does not fit the database. */
        STATEMENT,
        /** It may pass. */
        OUTAGE
    }

    /** Checks a URI, and opens nothing. */
    static Database of(Scalar uri, Options options) {
        String text = Names.fold(uri.text());
        if (text.startsWith(Postgres.PREFIX)) {
            return Postgres.of(uri, options);
        }
        if (text.startsWith(Sqlite.PREFIX)) {
            return Sqlite.of(uri, options);
        }
        throw uri.mistake("the URI of a database is jdbc:postgresql://HOST:PORT/DATABASE or jdbc:sqlite:PATH.");
    }

    /** Ends a connection, and with it any transaction, without waiting for the other side. */
    @SuppressWarnings("EmptyCatch") // A connection that cannot be closed is already of no use.
    static void abort(Connection connection) {
        try (connection) {
            connection.abort(Runnable::run);
        } catch (SQLException e) {
        }
    }

    /** Opens a connection. With {@code create}, it makes the database if it is only a file that is not there. */
    Connection connect(boolean create) throws SQLException;

    /** Whether it is a file that is not there, which no waiting would mend. */
    default boolean isMissing() {
        return false;
    }

    Fault fault(SQLException error);

    /** The cause alone, on one line. */
    String explain(SQLException error);

    boolean isMissingTable(SQLException error);

    /** The SQL type of a column that is made for a field. */
    String columnType(Type type);

    /** What stands in a query for a value of this type. */
    String placeholder(Type type);

    /** Binds values for a column of the {@link java.sql.Types} constant {@code target}, or with {@code NULL} for a placeholder. */
    Binder binder(Type type, int target);

    /** A value of a result: null, a {@code byte[]}, a {@link java.sql.Array}, or else something whose text is exact. */
    @Nullable
    Object read(ResultSet rows, int column) throws SQLException;

    /** Sets a parameter to one value of a column, which may be NULL. */
    interface Binder {
        void bind(PreparedStatement statement, int parameter, Column column, int row) throws SQLException;
    }
}
