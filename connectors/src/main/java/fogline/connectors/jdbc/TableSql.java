package fogline.connectors.jdbc;

import fogline.api.data.Names;
import fogline.api.data.Schema;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The SQL that makes a table for some fields, and adds rows to it.
 *
 * @param key the positions of the fields to upsert by; none to insert
 */
record TableSql(Database database, TableName name, Schema schema, List<Integer> key) {
    static final String NO_UNIQUE_INDEX =
            "an upsert needs a primary key or a unique index on exactly the columns of its key";

    /** A column, with its type as a {@link java.sql.Types} constant. */
    record Target(String name, int type) {}

    /** Makes the table if it is not there, and gives the column of each field. No transaction may be open. */
    List<Target> ensure(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            // Looking first lets a user who may not create tables write to one that exists.
            try {
                return targets(statement);
            } catch (SQLException e) {
                if (!database.isMissingTable(e)) {
                    throw e;
                }
            }
            try {
                statement.execute(create());
            } catch (SQLException refused) {
                try {
                    // Another sink may have made it at the same moment.
                    return targets(statement);
                } catch (SQLException e) {
                    throw refused;
                }
            }
            return targets(statement);
        }
    }

    /** A statement for one row, with a parameter for each field. */
    String insert(List<Target> targets) {
        List<String> columns =
                targets.stream().map(each -> TableName.quote(each.name())).toList();
        String insert = "INSERT INTO %s (%s) VALUES (%s)"
                .formatted(
                        name, String.join(", ", columns), String.join(", ", Collections.nCopies(columns.size(), "?")));
        if (key.isEmpty()) {
            return insert;
        }
        String updates = IntStream.range(0, columns.size())
                .filter(field -> !key.contains(field))
                .mapToObj(field -> columns.get(field) + " = excluded." + columns.get(field))
                .collect(Collectors.joining(", "));
        return insert + " ON CONFLICT (" + key.stream().map(columns::get).collect(Collectors.joining(", ")) + ") DO "
                + (updates.isEmpty() ? "NOTHING" : "UPDATE SET " + updates);
    }

    private String create() {
        StringJoiner parts = new StringJoiner(", ", "CREATE TABLE IF NOT EXISTS " + name + " (", ")");
        schema.fields()
                .forEach(field -> parts.add(TableName.quote(field.name()) + " " + database.columnType(field.type())));
        if (!key.isEmpty()) {
            parts.add(key.stream()
                    .map(field -> TableName.quote(schema.field(field).name()))
                    .collect(Collectors.joining(", ", "PRIMARY KEY (", ")")));
        }
        return parts.toString();
    }

    private List<Target> targets(Statement statement) throws SQLException {
        try (ResultSet none = statement.executeQuery("SELECT * FROM " + name + " LIMIT 0")) {
            ResultSetMetaData columns = none.getMetaData();
            List<String> names = ResultReader.columnNames(columns);
            List<Target> targets = new ArrayList<>();
            for (String field : schema.names()) {
                int index = Names.indexOf(names, field);
                if (index < 0) {
                    throw new SQLException("it has no column \"" + field + "\". " + Names.hint(field, names)
                            + " Add the column, and the records that wait will be stored");
                }
                targets.add(new Target(names.get(index), columns.getColumnType(index + 1)));
            }
            return targets;
        }
    }
}
