package fogline.engine.step.window;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.engine.harness.Rows;
import fogline.engine.harness.StepHarness;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowMistakeTest {
    private static final String FIELDS = "t: long, k: string, temp: double, on: boolean, list: array<long>";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            by: [k]                | window needs "size"
            every: 1s              | window needs "size"
            sise: 1s               | Did you mean "size"?
            size: 10               | "10" is not a duration
            size: 0s               | must be more than zero
            size: 40000d           | at most 36500d
            size: 1500ms           | "size" must be a whole number of the time field's unit
            size: 1s, gap: 1s      | cannot have both "size" and "gap"
            size: 1s, every: 5     | "5" is not a duration
            gap: 1s, every: 1s     | cannot have both "gap" and "every"
            count: 5, zone: UTC    | cannot have both "count" and "zone"
            count: 5, every: 1s    | "1s" is not a whole number
            count: 0               | must be 1 or more
            size: 1d, zone: Berlin | "Berlin" is not a time zone
            size: 1s, by: [tmep]   | Did you mean "temp"?
            """)
    void aWrongOptionDrawsOneMessage(String options, String message) {
        assertThat(mistakes(options + ", compute: {n: count(*)}"))
                .singleElement()
                .asString()
                .contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            temp                      | Add it to "by", or use an aggregate such as last(temp).
            tmep                      | Did you mean "temp"?
            avg(tmep) + 1             | Did you mean "temp"?
            agv(temp)                 | Did you mean "avg"?
            sum(k)                    | sum needs a number, but this is of type string.
            sum("on")                 | write count(*) FILTER (WHERE x)
            max(list)                 | max cannot compare arrays.
            sum(*)                    | sum cannot take *
            sum(DISTINCT temp)        | sum cannot take DISTINCT
            count()                   | Write count(*) or count(x).
            regr_slope(temp)          | takes two arguments, not 1. Write regr_slope(y, x).
            quantile_cont(temp, 95)   | needs a fixed fraction from 0 to 1
            quantile_cont(temp, temp) | needs a fixed fraction from 0 to 1
            max(avg(temp))            | aggregate
            """)
    void aWrongExpressionDrawsOneMessage(String expression, String message) {
        assertThat(mistakes("size: 1s, compute: {x: '" + expression + "'}"))
                .singleElement()
                .asString()
                .contains(message);
    }

    @Test
    void allMistakesAreReportedAtOnce() {
        assertThat(mistakes("by: [k], size: 1s, gap: 1s, compute: {k: count(*), window_end: max(t), x: sum(k)}"))
                .hasSize(4)
                .contains("the output already has a field \"k\". Choose another name.");
    }

    @Test
    void aWindowOfTimeNeedsEventTime() {
        assertThat(StepHarness.step("window: {size: 1s, compute: {n: count(*)}}")
                        .given(Rows.of(FIELDS))
                        .mistakes())
                .singleElement()
                .asString()
                .contains("Add \"time: FIELD\"");
    }

    @Test
    void aKeyCannotTakeTheNameOfABound() {
        assertThat(StepHarness.step("window: {by: [window_end], size: 1s, compute: {n: count(*)}}")
                        .given(Rows.of("window_end: timestamp").time("window_end"))
                        .mistakes())
                .singleElement()
                .asString()
                .contains("copy it to another name");
    }

    private static List<String> mistakes(String options) {
        return StepHarness.step("window: {" + options + "}")
                .given(Rows.of(FIELDS).time("t", "s"))
                .mistakes();
    }
}
