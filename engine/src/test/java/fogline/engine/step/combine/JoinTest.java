package fogline.engine.step.combine;

import static fogline.engine.harness.StepHarness.flow;
import static fogline.engine.harness.StepHarness.row;
import static fogline.engine.harness.StepHarness.step;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.engine.harness.Rows;
import fogline.engine.step.keyed.Readings;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JoinTest {
    @ParameterizedTest
    @CsvSource({"matched, INNER, 3, 1000", "left, LEFT, 3, 1000", "left, LEFT, 0, 6", "left, LEFT, 4, 2"})
    void agreesWithDuckDb(String keep, String kind, int within, int lateness) throws SQLException {
        Readings left = Readings.random(1, 90, 6);
        Readings right = Readings.random(2, 70, 6);
        Readings leftOnTime = left.notBehindBy(lateness);
        Readings rightOnTime = right.notBehindBy(lateness);

        var result = step("join: {by: [k], within: " + within + "s, keep: " + keep + "}")
                .given(left.rows().lateness(lateness + "s"), right.rows().lateness(lateness + "s"))
                .run();

        String sql = "SELECT r0.*, r1.* EXCLUDE k FROM r0 " + kind + " JOIN r1 ON r0.k = r1.k AND abs(r0.t - r1.t) <= "
                + within;
        assertThat(result.rows())
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(Readings.query(sql, leftOnTime, rightOnTime));
        assertThat(result.rejects())
                .hasSize(160 - leftOnTime.all().size() - rightOnTime.all().size());
    }

    @Test
    void pairsComeAsTheyBecomeComplete() {
        step("join: {within: 5s, keep: left}")
                .given(
                        times().row(20).row(1).row(3).row(40),
                        times().row(42).row(2).row(6))
                .run()
                .assertRows(row(1, 2), row(3, 2), row(1, 6), row(3, 6), row(20, null), row(40, 42));
    }

    @Test
    void aNameThatIsTakenGetsItsStepsNameBeforeIt() {
        var result = step("join: {by: [k], within: 1s}")
                .given(
                        Rows.of("t: long, k: string, v: long, b_v: long").time("t", "s"),
                        Rows.of("k: string, t: long, v: long, w: long").time("t", "s"))
                .run();

        assertThat(result.names()).containsExactly("t", "k", "v", "b_v", "b_t", "b_b_v", "w");
    }

    @Test
    void aWindowAfterItGoesByTheFirstInputsTimeAndFindsNothingLate() {
        var result = flow("""
                        pairs: {from: [a, b], join: {within: 20s}}
                        counts: {window: {size: 10s, compute: {n: count(*)}}}
                        """)
                .given(
                        times().lateness("0s").row(1).row(15).row(60),
                        times().lateness("0s").row(2).row(21).row(90))
                .run();

        result.assertRows(row(0, 10, 2), row(10, 20, 2));
        assertThat(result.rejects()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"[none, b]", "[b, none]"})
    void aKeyThatIsAlwaysNullMatchesNothing(String inputs) {
        Rows keyed = Rows.of("t: long, k: string").time("t", "s").row(1, "x").row(2, null);
        flow("none: {from: a, select: {t: t, k: 'NULL'}}\npairs: {from: " + inputs + ", join: {by: [k], within: 5s}}\n")
                .given(keyed, keyed)
                .run()
                .assertRows();
    }

    @Test
    void takesTwoInputs() {
        assertThat(step("join: {within: 1s}").given(times()).mistakes())
                .singleElement()
                .asString()
                .contains("a join takes two inputs");
    }

    @Test
    void aKeyHasOneType() {
        assertThat(step("join: {by: [k], within: 1s}")
                        .given(
                                Rows.of("t: long, k: long").time("t", "s"),
                                Rows.of("t: long, k: string").time("t", "s"))
                        .mistakes())
                .singleElement()
                .asString()
                .contains("the key \"k\" is of type long in \"a\", and of type string in \"b\"");
    }

    private static Rows times() {
        return Rows.of("t: long").time("t", "s");
    }
}
