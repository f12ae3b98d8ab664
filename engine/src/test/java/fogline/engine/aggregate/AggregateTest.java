package fogline.engine.aggregate;

import static fogline.engine.harness.StepHarness.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fogline.engine.harness.Result;
import fogline.engine.harness.Rows;
import fogline.engine.harness.StepHarness;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AggregateTest {
    private static final List<String> CALLS = List.of(
            ("count(*); count(s); count(DISTINCT i); count(DISTINCT d); count(DISTINCT s); count(DISTINCT b); sum(i);"
                            + " sum(d); avg(i); avg(d); min(i); min(d); min(s); min(b); max(i); max(d); max(s); max(b);"
                            + " stddev(i); stddev(d); stddev_pop(d); first(i); first(d); first(s); first(b); last(i);"
                            + " last(d); last(s); last(b); median(i); median(d); quantile_cont(d, 0.95);"
                            + " quantile_cont(i, 0); quantile_cont(d, 1); regr_slope(d, i); regr_slope(i, t)")
                    .split("; "));

    @Test
    void everyAggregateIsComparedWithDuckDb() {
        for (AggregateFunction function : AggregateFunction.values()) {
            assertThat(CALLS).anyMatch(call -> call.startsWith(function.sqlName() + "("));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " FILTER (WHERE b)", " FILTER (WHERE i > 3 OR s = 'a')"})
    void aggregatesAgreeWithDuckDb(String filter) throws SQLException {
        assertAgreesWithDuckDb(CALLS.stream().map(call -> call + filter).toList());
    }

    @Test
    void expressionsInsideAndAroundAggregatesAgreeWithDuckDb() throws SQLException {
        assertAgreesWithDuckDb(List.of(
                "max(d) - min(d)",
                "sum(i * i + 1) / count(*)",
                "CASE WHEN avg(d) > 0 THEN max(s) ELSE k END",
                "coalesce(sum(i) FILTER (WHERE b), 0) + count(DISTINCT i > 0)",
                "k || ':' || min(s || 'x')",
                "count(*) / (window_end - window_start)",
                "count(1) + count(NULL)",
                "sum(NULL)"));
    }

    @Test
    void oneNullDoesNotSpoilAnAggregate() {
        window("s: sum(v), a: avg(v), c: count(v), n: count(*)")
                .given(values("long")
                        .row(1, null)
                        .row(2, 5)
                        .row(3, 3)
                        .row(11, null)
                        .lateness("0s"))
                .run()
                .assertRows(row(0, 10, 8, 4.0, 2, 3), row(10, 20, null, null, 0, 1));
    }

    @Test
    void longsLoseNoDigits() {
        window("s: sum(v), m: max(v), d: count(DISTINCT v)")
                .given(values("long").row(1, 9007199254740993L).row(2, 9007199254740992L))
                .run()
                .assertRows(row(0, 10, 18014398509481985L, 9007199254740993L, 2));
    }

    @Test
    void onlyASumThatEndsTooLargeIsAReject() {
        long most = Long.MAX_VALUE;
        Rows rows = values("long")
                .row(1, most)
                .row(2, most)
                .row(3, -most)
                .row(11, most)
                .row(12, 1);

        Result sums = window("s: sum(v)").given(rows).run();

        sums.assertRows(row(0, 10, most));
        assertThat(sums.rejects()).singleElement().asString().contains("the sum 9223372036854775808 overflows");
        assertThat(window("a: avg(v)").given(rows).run().column("a")).containsExactly(most / 3.0, 0x1p62);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sum(v)", "stddev(v)", "\"regr_slope(t, v)\""})
    void aDoubleThatOverflowsIsAReject(String call) {
        Result result = window("r: " + call)
                .given(values("double").row(1, 1.7e308).row(2, 1e308))
                .run();

        assertThat(result.rows()).isEmpty();
        assertThat(result.rejects()).singleElement().asString().contains("overflows");
    }

    @Test
    void aRecordThatCannotBeComputedIsRejectedAndCountsNowhere() {
        Result result = window("n: count(*), s: sum(v * 2)")
                .given(values("long").row(1, 1).row(2, Long.MAX_VALUE).row(3, 2).row(11, Long.MAX_VALUE))
                .run();

        result.assertRows(row(0, 10, 2, 6));
        assertThat(result.rejects()).hasSize(2);
    }

    @Test
    void aFilterGuardsItsArgument() {
        Result result = window("n: count(*), s: sum(v * 2) FILTER (WHERE v < 100)")
                .given(values("long").row(1, 1).row(2, Long.MAX_VALUE))
                .run();

        result.assertRows(row(0, 10, 2, 2));
        assertThat(result.rejects()).isEmpty();
    }

    @Test
    void spreadSurvivesALargeMean() {
        Result result = window("s: stddev(v), m: \"regr_slope(t, v)\"")
                .given(values("double").row(1, 1e12 + 1).row(3, 1e12 + 2).row(5, 1e12 + 3))
                .run();

        assertThat((Double) result.column("s").get(0)).isCloseTo(1, within(1e-9));
        assertThat((Double) result.column("m").get(0)).isCloseTo(2, within(1e-9));
    }

    @Test
    void firstAndLastGoByTimeThenArrival() {
        window("f: first(v), l: last(v)")
                .given(values("array<long>")
                        .row(5, List.of(1L))
                        .row(2, List.of(2L, 2L))
                        .row(5, List.of())
                        .row(2, List.of(4L)))
                .run()
                .assertRows(row(0, 10, List.of(2L, 2L), List.of()));
    }

    @Test
    void timestampsKeepTheirType() {
        Instant early = Instant.parse("1969-01-01T00:00:00.000000001Z");
        Instant late = Instant.parse("2024-01-01T00:00:00Z");
        window("a: min(v), b: max(v), c: last(v)")
                .given(values("timestamp").row(1, late).row(2, early))
                .run()
                .assertRows(row(0, 10, early, late, early));
    }

    @Test
    void bothZerosAreOneDistinctValue() {
        window("d: count(DISTINCT v)")
                .given(values("double").row(1, 0.0).row(2, -0.0))
                .run()
                .assertRows(row(0, 10, 1));
    }

    @Test
    void anExpressionMayUseTheNamesAboveIt() {
        window("v: max(v), low: min(v), swing: v - low")
                .given(values("long").row(1, 3).row(2, 10))
                .run()
                .assertRows(row(0, 10, 10, 3, 7));
    }

    private static void assertAgreesWithDuckDb(List<String> expressions) throws SQLException {
        SplittableRandom random = new SplittableRandom(7);
        // Squared, so that windows hold from one record to dozens.
        Readings readings = new Readings(random, 600, 4, n -> (long) Math.pow(random.nextDouble(0, 15), 2));
        Result result = StepHarness.step("window: {by: [k], size: 10s, " + Readings.compute(expressions) + "}")
                .given(readings.rows())
                .run();

        readings.assertSame(
                result,
                "SELECT window_start, window_end, k, " + Readings.select(expressions)
                        + " FROM (SELECT *, t - t % 10 AS window_start, window_start + 10 AS window_end FROM readings)"
                        + " GROUP BY window_start, window_end, k ORDER BY window_end, min(n)");
    }

    private static StepHarness window(String compute) {
        return StepHarness.step("window: {size: 10s, compute: {" + compute + "}}");
    }

    private static Rows values(String type) {
        return Rows.of("t: long, v: " + type).time("t", "s");
    }
}
