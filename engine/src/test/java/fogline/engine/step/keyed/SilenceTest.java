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

class SilenceTest {
    @ParameterizedTest
    @CsvSource({"0, 0s", "6, 6s", "200, "})
    void agreesWithDuckDb(int disorder, @Nullable String lateness) throws SQLException {
        Readings readings = Readings.random(6, 150, disorder);
        Rows rows = lateness == null ? readings.rows() : readings.rows().lateness(lateness);

        List<List<@Nullable Object>> found =
                step("silence: {by: [k], after: 7s}").given(rows).run().rows();

        assertThat(found).isNotEmpty().containsExactlyInAnyOrderElementsOf(Readings.query("""
                SELECT k, t FROM r0
                QUALIFY coalesce(lead(t) OVER (PARTITION BY k ORDER BY t), max(t) OVER ()) - t >= 7""", readings));
        assertThat(found.stream().map(row -> (Long) row.get(1)).toList()).isSorted();
    }

    @Test
    void theEndOfInputIsNoSilence() {
        step("silence: {by: [k], after: 10s}")
                .given(times().row(0, "gone").row(1, "a").row(9, "b").row(10, "b"))
                .run()
                .assertRows(row("gone", 0));
    }

    @Test
    void aKeyIsReportedOnceForEachGap() {
        step("silence: {after: 10s}")
                .given(times().lateness("0s")
                        .row(0, "a")
                        .row(100, "a")
                        .row(109, "b")
                        .row(119, "a"))
                .run()
                .assertRows(row(0), row(109));
    }

    @Test
    void aDelayedRecordStillCountsUntilItsOwnSilenceIsDue() {
        var result = step("silence: {by: [k], after: 10s}")
                .given(times().lateness("0s")
                        .row(0, "a")
                        .row(9, "b")
                        .row(5, "a")
                        .row(14, "b")
                        .row(4, "c"))
                .run();

        result.assertRows();
        assertThat(result.rejects()).singleElement().asString().startsWith("late: its time is 4,");
    }

    @Test
    void lateRecordsGiveOneResultHoweverItIsRun() {
        Readings readings = Readings.random(7, 150, 12);

        var result = step("silence: {by: [k], after: 5s}")
                .given(readings.rows().lateness("1s"))
                .run();

        assertThat(result.rejects()).hasSize(150 - readings.notBehindBy(5).all().size());
    }

    @Test
    void needsEventTime() {
        assertThat(step("silence: {after: 1s}").given(Rows.of("k: string")).mistakes())
                .singleElement()
                .asString()
                .contains("needs event time");
    }

    private static Rows times() {
        return Rows.of("t: long, k: string").time("t", "s");
    }
}
