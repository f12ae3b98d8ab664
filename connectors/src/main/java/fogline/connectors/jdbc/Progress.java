package fogline.connectors.jdbc;

import fogline.api.data.Field;
import fogline.api.data.Schema;
import fogline.api.data.Type;
import fogline.engine.buffer.Parcel;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;

/** How many records of each stream a database has, in a table beside the one that they go to. */
final class Progress {
    static final String TABLE = "fogline_progress";

    private static final Schema COLUMNS =
            new Schema(List.of(new Field("stream", Type.STRING), new Field("records", Type.LONG)), null);

    private final TableSql table;

    Progress(TableSql beside) {
        table = new TableSql(beside.database(), new TableName(beside.name().schema(), TABLE), COLUMNS, List.of(0));
    }

    /** Makes the table if need be, so no transaction may be open. */
    long read(Connection connection, String stream) throws SQLException {
        table.ensure(connection);
        try (PreparedStatement select =
                connection.prepareStatement("SELECT records FROM " + table.name() + " WHERE stream = ?")) {
            select.setString(1, stream);
            try (ResultSet rows = select.executeQuery()) {
                return rows.next() ? rows.getLong(1) : 0;
            }
        }
    }

    /**
     * Counts a parcel as stored, in the open transaction.
     *
     * <p>A commit whose answer was lost may take effect only after the count was read again. This statement waits for
     * that commit's lock and then sees its count, so the parcel is not stored twice.
     */
    void claim(Connection connection, Parcel parcel) throws SQLException {
        try (PreparedStatement upsert = connection.prepareStatement("INSERT INTO " + table.name()
                + " AS stored (stream, records) VALUES (?, ?)"
                + " ON CONFLICT (stream) DO UPDATE SET records = excluded.records WHERE stored.records <= ?")) {
            upsert.setString(1, parcel.stream());
            upsert.setLong(2, parcel.end());
            upsert.setLong(3, parcel.first());
            if (upsert.executeUpdate() == 0) {
                throw new SQLException("a commit that was not answered has gone through after all");
            }
        }
    }
}
