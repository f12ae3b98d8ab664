package fogline.engine.step.window;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.engine.aggregate.Readings;
import fogline.engine.harness.Result;
import fogline.engine.harness.Rows;
import fogline.engine.harness.StepHarness;
import java.sql.SQLException;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each kind of window against SQL that spells out which records belong to which window. */
class WindowOracleTest {
    private static final List<String> FIXED_SIZE = List.of(
            "count(*)", "sum(i)", "avg(d)", "max(d)", "min(s)", "stddev(d)", "regr_slope(d, i)", "first(i)", "last(s)");
    private static final List<String> KEEPING_VALUES =
            List.of("sum(d)", "median(d)", "count(DISTINCT i)", "count(DISTINCT s) FILTER (WHERE b)");

    private final SplittableRandom random = new SplittableRandom(11);

    @ParameterizedTest
    @CsvSource({"10, 10, 0", "10, 10, 23", "10, 5, 0", "10, 3, 1", "60, 1, 0", "47, 4, 2", "3, 10, 0", "5, 10, 7"})
    void clockWindowsTakeFiniteInputInAnyOrder(int size, int every, int offset) throws SQLException {
        Readings readings = new Readings(random, 300, 5, n -> random.nextLong(-150, 150));
        String options = "size: %ds, every: %ds, offset: %ds".formatted(size, every, offset);

        assertWindows(readings, readings.rows(), options, clockMembers(size, every, offset), "window_end, min(n)");
    }

    @ParameterizedTest
    @CsvSource({"10, 10, 0", "10, 10, 4", "10, 3, 2", "30, 1, 0", "47, 4, 5", "3, 10, 1"})
    void clockWindowsTakeRecordsUntilTheyClose(int size, int every, int lateness) throws SQLException {
        Readings readings = new Readings(random, 300, 5, n -> n + n / 100 * 90 - random.nextInt(n % 9 == 0 ? 60 : 6));
        String members = "SELECT *, coalesce(window_end <= newest - " + lateness + ", false) AS late FROM ("
                + clockMembers(size, every, 0) + ") JOIN (SELECT n, max(t) OVER (ORDER BY n ROWS BETWEEN UNBOUNDED"
                + " PRECEDING AND 1 PRECEDING) AS newest FROM readings) USING (n)";

        Result result = assertWindows(
                readings,
                readings.rows().lateness(lateness + "s"),
                "size: %ds, every: %ds".formatted(size, every),
                "FROM (" + members + ") WHERE NOT late",
                "window_end, min(n)");

        assertThat(result.rejects())
                .isNotEmpty()
                .hasSameSizeAs(readings.query("SELECT DISTINCT n FROM (" + members + ") WHERE late"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 6, 25})
    void sessionsTakeFiniteInputInAnyOrder(int gap) throws SQLException {
        Readings readings = new Readings(random, 400, 4, n -> random.nextLong(-400, 400));

        assertWindows(readings, readings.rows(), "gap: " + gap + "s", sessionMembers(gap), "window_end, min(n)");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 12})
    void sessionsCloseAsTimeMovesOn(int disorder) throws SQLException {
        Readings readings = new Readings(random, 400, 4, n -> n - random.nextInt(disorder));
        Rows rows = readings.rows().lateness(disorder - 1 + "s");

        assertWindows(readings, rows, "gap: 5s", sessionMembers(5), "window_end, min(n)");
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "7, 7", "3, 1", "20, 1", "23, 5", "2, 5"})
    void countWindowsTakeRecordsAsTheyArrive(int count, int every) throws SQLException {
        Readings readings = new Readings(random, 300, 4, n -> random.nextLong(40));
        String members = """
                SELECT *, min(t) OVER w AS window_start, max(t) OVER w AS window_end, max(place) OVER w = id AS filled
                FROM (SELECT *, row_number() OVER (PARTITION BY k ORDER BY n) AS place,
                        count(*) OVER (PARTITION BY k) AS total FROM readings),
                    (SELECT range AS id FROM range(EVERY, 400, EVERY))
                WHERE place > id - COUNT AND place <= id AND id < total + EVERY
                WINDOW w AS (PARTITION BY k, id)
                """.replace("EVERY", "" + every).replace("COUNT", "" + count);

        assertWindows(
                readings,
                readings.rows().lateness("0s"),
                "count: %d, every: %d".formatted(count, every),
                members,
                "NOT bool_or(filled), if(bool_or(filled), max(n), min(n))");
    }

    @ParameterizedTest
    @CsvSource({"10, 10", "20, 2"})
    void keysThatComeAndGoKeepTheirOwnResults(int size, int every) throws SQLException {
        Readings readings = new Readings(random, 2_500, 2_000, n -> n / 10);
        List<String> compute = List.of("sum(n)");
        String options = "size: %ds, every: %ds".formatted(size, every);

        Result result = run(readings.rows().lateness("0s"), options, compute);

        readings.assertSame(result, grouped(clockMembers(size, every, 0), compute, "window_end, min(n)"));
    }

    private static String clockMembers(int size, int every, int offset) {
        return """
                SELECT *, window_start + %d AS window_end, 0 AS id
                FROM readings, (SELECT range * %d + %d AS window_start FROM range(-300, 600))
                WHERE t >= window_start AND t < window_end
                """.formatted(size, every, offset);
    }

    private static String sessionMembers(int gap) {
        return """
                SELECT *, min(t) OVER w AS window_start, max(t) OVER w + %d AS window_end
                FROM (SELECT *, count(*) FILTER (WHERE pause >= %d) OVER (PARTITION BY k ORDER BY t) AS id
                    FROM (SELECT *, t - lag(t) OVER (PARTITION BY k ORDER BY t) AS pause FROM readings))
                WINDOW w AS (PARTITION BY k, id)
                """.formatted(gap, gap);
    }

    private static Result assertWindows(Readings readings, Rows rows, String options, String members, String order)
            throws SQLException {
        readings.assertSame(run(rows, options, KEEPING_VALUES), grouped(members, KEEPING_VALUES, order));
        Result result = run(rows, options, FIXED_SIZE);
        readings.assertSame(result, grouped(members, FIXED_SIZE, order));
        return result;
    }

    private static Result run(Rows rows, String options, List<String> compute) {
        return StepHarness.step("window: {by: [k], " + options + ", " + Readings.compute(compute) + "}")
                .given(rows)
                .run();
    }

    private static String grouped(String members, List<String> compute, String order) {
        return "SELECT window_start, window_end, k, " + Readings.select(compute) + " FROM (" + members
                + ") GROUP BY window_start, window_end, k, id ORDER BY " + order;
    }
}
