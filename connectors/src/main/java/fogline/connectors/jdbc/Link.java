package fogline.connectors.jdbc;

import java.io.Closeable;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The connection to a database, made anew after each failure. One thread uses it, and any may close it. */
final class Link implements Closeable {
    private final Database database;
    private final boolean create;
    private final AtomicReference<@Nullable Connection> current = new AtomicReference<>();
    private volatile boolean closed;

    /** {@code create} is as in {@link Database#connect}. */
    Link(Database database, boolean create) {
        this.database = database;
        this.create = create;
    }

    Connection reconnect() throws SQLException {
        drop();
        Connection connection = database.connect(create);
        current.set(connection);
        if (closed) {
            drop();
        }
        return connection;
    }

    /** Ends the connection, and with it any transaction, without waiting for the other side. */
    @SuppressWarnings("EmptyCatch") // A connection that cannot be closed is already of no use.
    void drop() {
        try (Connection connection = current.getAndSet(null)) {
            if (connection != null) {
                connection.abort(Runnable::run);
            }
        } catch (SQLException e) {
        }
    }

    @Override
    public void close() {
        closed = true;
        drop();
    }
}
