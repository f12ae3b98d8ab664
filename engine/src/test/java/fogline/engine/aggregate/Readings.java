package fogline.engine.aggregate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fogline.engine.harness.Result;
import fogline.engine.harness.Rows;
import fogline.engine.harness.StepHarness;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Seeded random records with NULLs, as input for a step and as the DuckDB table {@code readings}. */
public final class Readings {
    private static final String FIELDS = "n: long, t: long, k: string, i: long, d: double, s: string, b: boolean";
    private static final List<String> TEXTS = List.of("", "a", "ab", "B", "é", "日本", "😀", "zz");

    private final List<List<Object>> rows = new ArrayList<>();

    /** Records numbered {@code n} from 0, with a time {@code t} in seconds and a key {@code k}. */
    public Readings(SplittableRandom random, int count, int keys, IntToLongFunction time) {
        for (int n = 0; n < count; n++) {
            int key = random.nextInt(keys);
            rows.add(StepHarness.row(
                    n,
                    time.applyAsLong(n),
                    key == 0 ? null : "key" + key,
                    sometimes(random, random.nextLong(-9, 10)),
                    sometimes(random, random.nextInt(-5_000, 5_000) / 100.0),
                    sometimes(random, TEXTS.get(random.nextInt(TEXTS.size()))),
                    sometimes(random, random.nextBoolean())));
        }
    }

    public Rows rows() {
        return Rows.of(FIELDS).time("t", "s").rows(rows);
    }

    /** The {@code compute} option for these expressions, as a line under {@code window}. */
    public static String compute(List<String> expressions) {
        return IntStream.range(0, expressions.size())
                .mapToObj(i -> "c" + i + ": \"" + expressions.get(i) + "\"")
                .collect(Collectors.joining(", ", "compute: {", "}"));
    }

    /** The same expressions for DuckDB, which must be told the order that first and last go by. */
    public static String select(List<String> expressions) {
        return String.join(", ", expressions).replaceAll("(first|last)\\((\\w+)\\)", "$1($2 ORDER BY t, n)");
    }

    /** Checks that the rows are those of the query, in order, and doubles to within rounding. */
    public void assertSame(Result result, String query) throws SQLException {
        List<List<Object>> expected = query(query);
        assertThat(result.rows()).isNotEmpty().hasSameSizeAs(expected);
        for (int row = 0; row < expected.size(); row++) {
            for (int field = 0; field < result.names().size(); field++) {
                Object ours = result.rows().get(row).get(field);
                Object theirs = expected.get(row).get(field);
                String place =
                        result.names().get(field) + " of " + result.rows().get(row);
                if (ours instanceof Double value && theirs instanceof Double other) {
                    assertThat(value).as(place).isCloseTo(other, within(1e-9 * (1 + Math.abs(other))));
                } else {
                    assertThat(ours).as(place).isEqualTo(theirs);
                }
            }
        }
    }

    public List<List<Object>> query(String query) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement()) {
            statement.execute("SET autoinstall_known_extensions = false; SET autoload_known_extensions = false");
            statement.execute("CREATE TABLE readings (" + FIELDS.replace(":", "") + ")");
            statement.execute(rows.stream()
                    .map(row -> row.stream().map(Readings::literal).collect(Collectors.joining(", ", "(", ")")))
                    .collect(Collectors.joining(", ", "INSERT INTO readings VALUES ", "")));
            return read(statement.executeQuery(query));
        }
    }

    private static List<List<Object>> read(ResultSet found) throws SQLException {
        List<List<Object>> rows = new ArrayList<>();
        while (found.next()) {
            List<Object> row = new ArrayList<>();
            for (int column = 1; column <= found.getMetaData().getColumnCount(); column++) {
                row.add(plain(found.getObject(column)));
            }
            rows.add(row);
        }
        return rows;
    }

    /** DuckDB has wider integers, and gives NaN for a slope that divides by zero, where flows give NULL. */
    private static Object plain(Object value) {
        if (value instanceof Double number) {
            return number.isNaN() ? null : number;
        }
        return value instanceof Number number ? (Object) number.longValue() : value;
    }

    private static String literal(Object value) {
        return value == null ? "NULL" : "'" + value + "'";
    }

    private static Object sometimes(SplittableRandom random, Object value) {
        return random.nextInt(5) == 0 ? null : value;
    }
}
