package fogline.engine.expression;

import fogline.api.data.Batch;
import fogline.api.data.Field;
import fogline.api.data.Type;
import fogline.api.data.Values;
import java.math.BigDecimal;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Holds a batch in DuckDB, and compares the answers of the two engines. */
final class DuckOracle implements AutoCloseable {
    private final Connection connection;
    private final Statement statement;
    private final Batch batch;

    DuckOracle(Batch batch) throws SQLException {
        this.batch = batch;
        connection = DriverManager.getConnection("jdbc:duckdb:");
        statement = connection.createStatement();
        statement.execute("SET autoinstall_known_extensions = false; SET autoload_known_extensions = false");
        statement.execute("SET threads = 1; SET TimeZone = 'UTC'");
        List<Field> fields = batch.schema().fields();
        statement.execute(fields.stream()
                .map(field -> field.name() + " " + sqlType(field.type()))
                .collect(Collectors.joining(", ", "CREATE TABLE samples (", ")")));
        statement.execute(IntStream.range(0, batch.size())
                .mapToObj(row ->
                        record(row).stream().map(DuckOracle::literal).collect(Collectors.joining(", ", "(", ")")))
                .collect(Collectors.joining(", ", "INSERT INTO samples VALUES ", "")));
    }

    /** Describes the first difference. A reject here must be an error there, or a result that is not finite. */
    Optional<String> difference(String ours, String theirs) {
        Evaluation actual = Evaluation.of(ours, batch);
        if (!actual.mistakes().isEmpty()) {
            return Optional.of(ours + ": " + actual.mistakes());
        }
        String value = actual.type().equals(Type.TIMESTAMP) ? "epoch_us(" + theirs + ")" : theirs;
        // Inside a list, a NULL result can be told from the NULL that TRY gives for an error.
        String query = "WITH tried AS MATERIALIZED (SELECT rowid AS id, TRY([" + value
                + "]) AS result FROM samples) SELECT result[1], result IS NULL FROM tried ORDER BY id";
        try (Statement select = connection.createStatement();
                ResultSet expected = select.executeQuery(query)) {
            for (int row = 0; expected.next(); row++) {
                Object wanted = plain(expected.getObject(1));
                boolean refused =
                        expected.getBoolean(2) || (wanted instanceof Double number && !Double.isFinite(number));
                boolean rejected = actual.failures().has(row);
                Object got = rejected
                        ? actual.failures().reason(row)
                        : plain(actual.values().get(row));
                if (rejected != refused || (!rejected && !same(got, wanted))) {
                    return Optional.of(ours + " gave <" + got + ">, not <" + (refused ? "an error" : wanted) + ">, for "
                            + used(ours, row));
                }
            }
            return Optional.empty();
        } catch (SQLException e) {
            return Optional.of(theirs + ": " + e.getMessage());
        }
    }

    @Override
    public void close() throws SQLException {
        statement.close();
        connection.close();
    }

    private List<Object> record(int row) {
        return IntStream.range(0, batch.schema().size())
                .mapToObj(field -> Values.get(batch.schema().field(field).type(), batch.column(field), row))
                .toList();
    }

    private List<String> used(String sql, int row) {
        List<String> words = List.of(sql.split("\\W+", -1));
        List<String> names = batch.schema().names();
        return names.stream()
                .filter(words::contains)
                .map(name -> name + "=" + literal(record(row).get(names.indexOf(name))))
                .toList();
    }

    private static boolean same(Object got, Object wanted) {
        if (got instanceof Double number && wanted instanceof Number other) {
            return Math.abs(number - other.doubleValue()) <= 1e-12 * Math.max(1, Math.abs(number));
        }
        if (got instanceof Long && wanted instanceof Number) {
            return new BigDecimal(got.toString()).compareTo(new BigDecimal(wanted.toString())) == 0;
        }
        return String.valueOf(got).equals(String.valueOf(wanted)) && (got == null) == (wanted == null);
    }

    private static Object plain(Object value) throws SQLException {
        if (value instanceof Array array) {
            return Arrays.asList((Object[]) array.getArray());
        } else if (value instanceof Blob blob) {
            return plain(blob.getBytes(1, (int) blob.length()));
        } else if (value instanceof byte[] bytes) {
            return HexFormat.of().formatHex(bytes);
        }
        return value instanceof Instant time ? Values.nanos(time) / 1000 : value;
    }

    private static String sqlType(Type type) {
        return switch (type.kind()) {
            case ARRAY -> sqlType(type.elementType()) + "[]";
            case BYTES -> "blob";
            default -> type.toString();
        };
    }

    private static String literal(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(DuckOracle::literal).collect(Collectors.joining(", ", "[", "]"));
        } else if (value instanceof byte[] bytes) {
            return "unhex('" + HexFormat.of().formatHex(bytes) + "')";
        }
        return value == null ? "NULL" : "'" + value.toString().replace("'", "''") + "'";
    }
}
