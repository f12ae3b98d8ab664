package fogline.engine.step.keyed;

import static fogline.engine.harness.StepHarness.row;
import static fogline.engine.harness.StepHarness.step;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.engine.harness.Rows;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangesTest {
    @Test
    void agreesWithDuckDb() throws SQLException {
        Readings readings = Readings.random(1, 150, 5);
        List<List<@Nullable Object>> expected = Readings.query("""
                WITH lagged AS (
                    SELECT *, lag(v IGNORE NULLS) OVER w pv, lag(b IGNORE NULLS) OVER w pb, lag(s IGNORE NULLS) OVER w ps
                    FROM r0 WINDOW w AS (PARTITION BY k ORDER BY n))
                SELECT n, t, k, v, b, s,
                    list_filter([if(v <> pv, 'v', NULL), if(b <> pb, 'b', NULL), if(s <> ps, 's', NULL)],
                        lambda x: x IS NOT NULL),
                    pv, pb, ps
                FROM lagged WHERE v <> pv OR b <> pb OR s <> ps ORDER BY n""", readings);

        var result = step("changes: {by: [k], watch: [v, b, s]}")
                .given(readings.rows())
                .run();

        assertThat(result.names()).endsWith("s", "changed", "previous_v", "previous_b", "previous_s");
        assertThat(result.rows()).isNotEmpty().isEqualTo(expected);
    }

    @Test
    void nullReadingIsNotAChange() {
        step("changes: {watch: [valve]}")
                .given(column("valve: boolean", true, null, true, false))
                .run()
                .assertRows(row(false, List.of("valve"), true));
    }

    @Test
    void slowDriftIsMeasuredFromTheLastReportedValue() {
        step("changes: {watch: [v], deadband: 0.3}")
                .given(column("v: double", 20.1, 20.2, 20.3, 20.4, 20.69, 20.2, 20.1))
                .run()
                .assertRows(row(20.4, List.of("v"), 20.1), row(20.1, List.of("v"), 20.4));
    }

    @Test
    void longsKeepEveryDigit() {
        long big = 9007199254740992L;
        step("changes: {watch: [v], deadband: 1.5}")
                .given(column("v: long", big + 1, big + 2, big + 3, Long.MIN_VALUE))
                .run()
                .assertRows(row(big + 3, List.of("v"), big + 1), row(Long.MIN_VALUE, List.of("v"), big + 3));
    }

    @Test
    void eachFieldHasItsOwnDeadbandAndBaseline() {
        step("changes: {watch: [x, y], deadband: {y: 10}}")
                .given(Rows.of("x: long, y: long").row(0, 0).row(1, 6).row(1, 12))
                .run()
                .assertRows(row(1, 6, List.of("x"), 0, 0), row(1, 12, List.of("y"), 1, 0));
    }

    @Test
    void watchesArrays() {
        step("changes: {watch: [v]}")
                .given(column("v: array<long>", null, List.of(1L), List.of(1L), null, List.of()))
                .run()
                .assertRows(row(List.of(), List.of("v"), List.of(1L)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {watch: [tmep]}                        | Did you mean "temp"?
            {watch: []}                            | at least one field
            {watch: [temp, temp]}                  | "temp" is listed twice
            {by: [id], watch: [id]}                | "id" is part of the key
            {watch: [id], deadband: 1}             | no watched field is one
            {watch: [id], deadband: {id: 1}}       | "id" is of type string
            {watch: [temp], deadband: {tmp: 1}}    | "tmp" is not watched. Did you mean "temp"?
            {watch: [temp], deadband: -1}          | cannot be negative
            {watch: [x]}                           | adds a field "previous_x", and its input already has one
            """)
    void explainsMistakes(String options, String message) {
        assertThat(step("changes: " + options)
                        .given(Rows.of("id: string, temp: double, x: long, previous_x: long"))
                        .mistakes())
                .singleElement()
                .asString()
                .contains(message);
    }

    private static Rows column(String field, @Nullable Object... values) {
        Rows rows = Rows.of(field);
        for (Object value : values) {
            rows = rows.row(new @Nullable Object[] {value});
        }
        return rows;
    }
}
