package fogline.engine.step.row;

import static fogline.engine.harness.StepHarness.flow;
import static fogline.engine.harness.StepHarness.row;
import static fogline.engine.harness.StepHarness.step;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.engine.harness.Result;
import fogline.engine.harness.Rows;
import fogline.engine.harness.StepHarness;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowStepsTest {
    private static Rows readings() {
        return Rows.of("device: string, temp: double, code: string")
                .row("a", 70.0, "1")
                .row("b", null, "x")
                .row("c", 2.0, "3")
                .row("d", 20.0, "y");
    }

    @Test
    void filterLeavesOutFalseAndNull() {
        assertThat(step("filter: temp > 10").given(readings()).run().column("device"))
                .containsExactly("a", "d");
        assertThat(step("filter: NOT temp > 10").given(readings()).run().column("device"))
                .containsExactly("c");
    }

    @Test
    void filterNeverPassesWhatItRejects() {
        Result result = step("filter: code::long IS NULL OR temp > 10")
                .given(readings())
                .run();
        assertThat(result.column("device")).containsExactly("a");
        assertThat(result.rejects()).containsExactly("\"x\" is not a number", "\"y\" is not a number");
    }

    @Test
    void selectOutputsAListInItsOrder() {
        Result result = step("select: [CODE, device]").given(readings()).run();
        assertThat(result.names()).containsExactly("code", "device");
        result.assertRows(row("1", "a"), row("x", "b"), row("3", "c"), row("y", "d"));
    }

    @Test
    void selectComputesAndMayUseAnEarlierName() {
        Result result = step("select: {f: temp * 1.8 + 32, hot: f > 100, unit: \"'F'\", none: null}")
                .given(readings())
                .run();
        assertThat(result.names()).containsExactly("f", "hot", "unit", "none");
        result.assertRows(
                row(158.0, true, "F", null),
                row(null, null, "F", null),
                row(35.6, false, "F", null),
                row(68.0, false, "F", null));
    }

    @Test
    void setReplacesInPlaceAndSeesTheRecordAsItCameIn() {
        Result result = step("set: {twice: temp * 2, code: device, device: code::long}")
                .given(readings())
                .run();
        assertThat(result.names()).containsExactly("device", "temp", "code", "twice");
        result.assertRows(row(1, 70.0, "a", 140.0), row(3, 2.0, "c", 4.0));
        assertThat(result.rejects()).hasSize(2);
    }

    @Test
    void dropRemovesFields() {
        Result result = step("drop: [temp, Device]").given(readings()).run();
        assertThat(result.names()).containsExactly("code");
        result.assertRows(row("1"), row("x"), row("3"), row("y"));
    }

    @Test
    void routeTakesTheFirstTrueBranchOnly() {
        StepHarness route =
                step("route: {hot: temp > 60, warm: temp > 10, rest: true}").given(readings());
        assertThat(route.reading("step.hot").run().column("device")).containsExactly("a");
        assertThat(route.reading("step.warm").run().column("device")).containsExactly("d");
        assertThat(route.reading("step.rest").run().column("device")).containsExactly("b", "c");
    }

    @Test
    void routeRejectsOnlyOnAConditionThatTheRecordReaches() {
        Result result = step("route: {warm: temp > 10, coded: code::long > 5, rest: true}")
                .given(readings())
                .reading("step.rest")
                .run();
        assertThat(result.column("device")).containsExactly("c");
        assertThat(result.rejects()).containsExactly("\"x\" is not a number");
    }

    @Test
    void unnestGivesARecordForEachElement() {
        step("unnest: v")
                .given(Rows.of("v: array<long>, k: string")
                        .row(Arrays.asList(1, null), "a")
                        .row(List.of(), "b")
                        .row(null, "c")
                        .row(List.of(3), "d"))
                .run()
                .assertRows(row(1, "a"), row(null, "a"), row(3, "d"));
    }

    @Test
    void unnestTakesJsonArraysAndRejectsOtherJson() {
        Result result = flow("each: {unnest: v}\npower: {select: {rssi: v.rssi::long}}")
                .given(Rows.of("v: json")
                        .row("[{\"rssi\": -80}, {\"rssi\": -91}]")
                        .row("{\"rssi\": 1}")
                        .row("null"))
                .run();
        result.assertRows(row(-80), row(-91));
        assertThat(result.rejects()).singleElement().asString().endsWith("is not a JSON array");
    }

    @Test
    void unnestKeepsOrderAcrossManyBatches() {
        List<Long> many = LongStream.range(0, 5000).boxed().toList();
        Result result = step("unnest: v")
                .given(Rows.of("v: array<long>, note: string").row(many, "n".repeat(700)))
                .run();
        assertThat(result.column("v")).isEqualTo(many);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            filter: temp                 ~ a condition must be true or false, but this is of type double
            filter: tmep > 60            ~ has no field "tmep". Did you mean "temp"?
            select: []                   ~ needs at least one field
            select: [temp, TEMP]         ~ is listed twice
            set: {temp: 1, TEMP: 2}      ~ is set twice
            set: {unit: 'Celsius'}       ~ write text as "'Celsius'"
            drop: [devise]               ~ Did you mean "device"?
            drop: [device, temp, code]   ~ drops every field
            unnest: temp                 ~ needs an array or JSON
            unnest: tmep                 ~ Did you mean "temp"?
            route: {}                    ~ needs at least one branch
            """)
    void mistakes(String yaml, String message) {
        assertThat(step(yaml).given(readings()).mistakes())
                .singleElement()
                .asString()
                .contains(message);
    }

    @Test
    void laterStepsAreCheckedAfterAMistakeWithoutEchoingIt() {
        assertThat(flow("one: {set: {f: tmep * 2}}\ntwo: {filter: f > 1 AND cod = 'x'}")
                        .given(readings())
                        .mistakes())
                .containsExactly(
                        "step \"one\" has no field \"tmep\". Did you mean \"temp\"?",
                        "step \"two\" has no field \"cod\". Did you mean \"code\"?");
    }
}
