package fogline.engine.step.window;

import static fogline.engine.harness.StepHarness.row;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.data.Batch;
import fogline.api.option.Declaration;
import fogline.api.option.Options;
import fogline.api.step.Plan;
import fogline.api.step.StepContext;
import fogline.api.step.StepType;
import fogline.engine.harness.Result;
import fogline.engine.harness.Rows;
import fogline.engine.harness.StepHarness;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WindowTest {
    @Test
    void theMachinesClockPlaysNoPart() {
        Result result = counting("size: 10s", at(1001, 1005, 1012).lateness("0s"));

        assertThat(result.names()).containsExactly("window_start", "window_end", "n");
        result.assertRows(row(1000, 1010, 2), row(1010, 1020, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"size: 10s", "size: 10s, every: 1s", "gap: 5s", "count: 2"})
    void noRecordsGiveNoWindows(String options) {
        counting(options, at()).assertRows();
    }

    @Test
    void aLateRecordIsARejectThatSaysWhatToDo() {
        Result result = counting("size: 10s", at(1, 12, 9, 11).lateness("0s"));

        result.assertRows(row(0, 10, 1), row(10, 20, 2));
        assertThat(result.rejects())
                .containsExactly("late: its time is 9, and its window closed at 10; to wait for such records, raise"
                        + " \"lateness\" where they are read, by 3s or more");
        assertThat(counting("size: 10s", at(1, 12, 9, 11).lateness("3s")).rejects())
                .isEmpty();
    }

    @Test
    void aRecordThatMissesSomeSlidingWindowsCountsInTheRestAndIsReported() {
        Result result = counting("size: 10s, every: 5s", at(10, 7).lateness("0s"));

        result.assertRows(row(5, 15, 2), row(10, 20, 1));
        assertThat(result.rejects()).singleElement().asString().contains("counts only in those still open");
    }

    @Test
    void aStragglerNeverOverlapsAClosedSession() {
        Result result = counting("gap: 5s", at(0, 6, 4, 5, 30, 20).lateness("0s"));

        result.assertRows(row(0, 5, 1), row(5, 11, 2), row(30, 35, 1));
        assertThat(result.rejects()).hasSize(2).allMatch(reason -> reason.startsWith("late"));
    }

    @Test
    void anOpenSessionTakesAnyRecordInsideIt() {
        counting("gap: 5s", at(0, 4, 8, 12, 1).lateness("0s")).assertRows(row(0, 17, 5));
    }

    @Test
    void filteredRecordsStillCloseWindows() {
        Result result = StepHarness.flow("""
                        some: {filter: t < 10}
                        counts: {window: {size: 10s, compute: {n: count(*)}}}
                        """).given(at(1, 11, 2).lateness("0s")).run();

        result.assertRows(row(0, 10, 1));
        assertThat(result.rejects()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"size: 10s", "gap: 1s", "count: 1"})
    void windowsChain(String inner) {
        Result result = StepHarness.flow("""
                        small: {window: {%s, compute: {n: count(*)}}}
                        large: {window: {size: 1m, compute: {n: sum(n)}}}
                        """.formatted(inner))
                .given(at(0, 1, 59, 60, 119, 200).lateness("0s"))
                .run();

        result.assertRows(row(0, 60, 3), row(60, 120, 2), row(180, 240, 1));
        assertThat(result.rejects()).isEmpty();
    }

    @Test
    void anUnfinishedCountWindowIsNotLateForTheNextStep() {
        StepHarness.flow("""
                        pairs: {window: {by: [k], count: 2, compute: {n: count(*)}}}
                        minutes: {window: {size: 1m, compute: {n: sum(n)}}}
                        """)
                .given(Rows.of("t: long, k: string")
                        .time("t", "s")
                        .lateness("0s")
                        .row(1, "a")
                        .row(70, "b")
                        .row(71, "b"))
                .run()
                .assertRows(row(0, 60, 1), row(60, 120, 2));
    }

    @Test
    void countWindowsNeedNoTime() {
        Result result = StepHarness.step("window: {count: 2, compute: {f: first(v), l: last(v)}}")
                .given(Rows.of("v: long").row(1).row(2).row(3))
                .run();

        assertThat(result.names()).containsExactly("f", "l");
        result.assertRows(row(1, 2), row(3, 3));
    }

    @Test
    void aKeyMayHaveSeveralFields() {
        StepHarness.step("window: {by: [b, a], size: 10s, compute: {n: count(*)}}")
                .given(Rows.of("t: long, a: long, b: string")
                        .time("t", "s")
                        .row(1, 1, "x")
                        .row(2, null, "x")
                        .row(3, 1, "x"))
                .run()
                .assertRows(row(0, 10, "x", 1, 2), row(0, 10, "x", null, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"size: 3650d", "gap: 3650d"})
    void aWindowPastTheEndOfTimeIsAReject(String options) {
        Result result = counting(options, at(9_223_000_000L, 0));

        result.assertRows(row(0, 315_360_000, 1));
        assertThat(result.rejects()).singleElement().asString().contains("outside the years 1677 to 2262");
    }

    @Test
    void manyWindowsThatCloseAtOnceComeInBoundedBatches() {
        StepType batchSizes = new StepType() {
            @Override
            public Declaration declaration() {
                return Declaration.of("bounded", "Rejects a batch that is too large.");
            }

            @Override
            public Plan plan(Options options, StepContext context) {
                return new Plan.Stateless(context.input().schema(), (batch, output) -> {
                    if (batch.size() > Batch.PREFERRED_ROWS) {
                        output.reject(batch, 0, "too large");
                    }
                    output.emit(batch);
                });
            }
        };

        Result result = StepHarness.flow("""
                        counts: {window: {size: 2h, every: 1s, compute: {n: count(*)}}}
                        checked: {bounded: {}}
                        """).with(batchSizes).given(at(0)).run();

        assertThat(result.rows()).hasSize(7_200);
        assertThat(result.rejects()).isEmpty();
    }

    private static Result counting(String options, Rows rows) {
        return StepHarness.step("window: {" + options + ", compute: {n: count(*)}}")
                .given(rows)
                .run();
    }

    private static Rows at(long... seconds) {
        Rows rows = Rows.of("t: long").time("t", "s");
        Arrays.stream(seconds).forEach(rows::row);
        return rows;
    }
}
