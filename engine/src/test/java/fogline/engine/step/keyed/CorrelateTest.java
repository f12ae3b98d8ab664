package fogline.engine.step.keyed;

import static fogline.engine.harness.StepHarness.row;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.engine.harness.Rows;
import fogline.engine.harness.StepHarness;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorrelateTest {
    private static final String SWITCHES = "t: long, x: boolean, y: boolean, z: boolean, level: long";

    @Test
    void agreesWithDuckDb() throws SQLException {
        Readings readings = Readings.random(3, 150, 3);
        List<List<@Nullable Object>> expected = Readings.query("""
                WITH long_form AS (SELECT n, t, k, 'b' f, b x FROM r0 UNION ALL SELECT n, t, k, 'high', v > 2 FROM r0),
                flips AS (FROM long_form QUALIFY x <> lag(x IGNORE NULLS) OVER (PARTITION BY k, f ORDER BY n))
                SELECT e.k, if(c.f = 'b', 'forth', 'back'), e.x, c.t, e.t, 1000 * (e.t - c.t)::DOUBLE
                FROM flips e JOIN flips c ON c.k IS NOT DISTINCT FROM e.k AND c.f <> e.f AND c.x = e.x AND c.n < e.n
                QUALIFY c.n = max(c.n) OVER (PARTITION BY e.n, e.f)
                ORDER BY e.n, c.f""", readings);

        var result = StepHarness.flow("""
                        levels: {set: {high: v > 2}}
                        flips: {changes: {by: [k], watch: [b, high]}}
                        delays: {correlate: {by: [k], pairs: {forth: [b, high], back: [high, b]}}}
                        """).given(readings.rows()).run();

        assertThat(result.names()).containsExactly("k", "pair", "edge", "cause_time", "effect_time", "delay_ms");
        assertThat(result.rows()).isNotEmpty().isEqualTo(expected);
    }

    @Test
    void aCauseInTheSameRecordIsNotEarlier() {
        afterChanges("{p: [x, y]}")
                .given(Rows.of(SWITCHES)
                        .time("t", "us")
                        .row(0, false, false, null, null)
                        .row(1000, true, true, null, null)
                        .row(2000, false, true, null, null)
                        .row(2250, false, false, null, null))
                .run()
                .assertRows(row("p", false, 2000, 2250, 0.25));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {p: [x]}        | a pair is two fields
            {}              | at least one pair
            {p: [x, z]}     | "z" is not watched
            {p: [x, level]} | "level" is of type long
            {p: [x, levle]} | Did you mean "level"?
            """)
    void explainsMistakes(String pairs, String message) {
        assertThat(afterChanges(pairs).given(Rows.of(SWITCHES).time("t", "s")).mistakes())
                .singleElement()
                .asString()
                .contains(message);
    }

    @Test
    void mustFollowChanges() {
        assertThat(StepHarness.step("correlate: {pairs: {p: [x, y]}}")
                        .given(Rows.of(SWITCHES).time("t", "s"))
                        .mistakes())
                .singleElement()
                .asString()
                .contains("Put a changes step before this one.");
    }

    private static StepHarness afterChanges(String pairs) {
        return StepHarness.flow(
                "flips: {changes: {watch: [x, y, level]}}\ndelays: {correlate: {pairs: " + pairs + "}}\n");
    }
}
