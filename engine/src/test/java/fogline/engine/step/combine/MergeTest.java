package fogline.engine.step.combine;

import static fogline.engine.harness.StepHarness.row;
import static fogline.engine.harness.StepHarness.step;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.engine.harness.Rows;
import fogline.engine.harness.StepHarness;
import fogline.engine.step.keyed.Readings;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class MergeTest {
    private final Readings first = Readings.random(1, 60, 8);
    private final Readings second = Readings.random(2, 80, 8);

    @Test
    void finiteInputsComeOneAfterAnother() throws SQLException {
        assertThat(step("merge: {}").given(first.rows(), second.rows()).run().rows())
                .isEqualTo(Readings.query(union("side, n"), first, second));
    }

    @Test
    void alignedInputsComeByTimeThenInputThenArrival() throws SQLException {
        assertThat(step("merge: {align: true}")
                        .given(first.rows(), second.rows())
                        .run()
                        .rows())
                .isEqualTo(Readings.query(union("t, side, n"), first, second));
    }

    @Test
    void aRecordIsLateByItsOwnInputAlone() throws SQLException {
        List<List<@Nullable Object>> expected =
                Readings.query(union("t, side, n"), first.notBehindBy(2), second.notBehindBy(5));

        var result = step("merge: {align: true}")
                .given(first.rows().lateness("2s"), second.rows().lateness("5s"))
                .run();

        assertThat(result.rows()).isEqualTo(expected);
        assertThat(result.rejects()).isNotEmpty().hasSize(140 - expected.size());
    }

    @Test
    void aligningOneInputSortsIt() throws SQLException {
        assertThat(step("merge: {align: true}").given(first.rows()).run().rows())
                .isEqualTo(Readings.query("FROM r0 ORDER BY t, n", first));
    }

    @Test
    void branchesOfOneSourceComeOneAfterAnotherToo() throws SQLException {
        var result = StepHarness.flow("""
                        split: {route: {high: v > 2, rest: true}}
                        both: {from: [split.rest, split.high], merge: {}}
                        """).given(first.rows().lateness("0s")).run();

        assertThat(result.rows()).isEqualTo(Readings.query("FROM r0 ORDER BY coalesce(v > 2, false), n", first));
    }

    @Test
    void aFieldThatAnInputLacksIsNull() {
        var result = step("merge: {}")
                .given(
                        Rows.of("id: long, temp: double").row(1, 2.5),
                        Rows.of("open: boolean, ID: long").row(true, 2))
                .run();

        assertThat(result.names()).containsExactly("id", "temp", "open");
        result.assertRows(row(1, 2.5, null), row(2, null, true));
    }

    @Test
    void aFieldHasOneType() {
        assertThat(step("merge: {}")
                        .given(Rows.of("v: long"), Rows.of("v: string"))
                        .mistakes())
                .singleElement()
                .asString()
                .contains("\"v\" is of type string in \"b\", and of type long in an input before it");
    }

    @Test
    void aligningNeedsEventTimeOnEveryInput() {
        assertThat(step("merge: {align: true}")
                        .given(first.rows(), Rows.of("v: long"))
                        .mistakes())
                .singleElement()
                .asString()
                .contains("needs event time, and \"b\" has none");
    }

    private static String union(String order) {
        return "SELECT * EXCLUDE side FROM (SELECT *, 0 side FROM r0 UNION ALL SELECT *, 1 FROM r1) ORDER BY " + order;
    }
}
