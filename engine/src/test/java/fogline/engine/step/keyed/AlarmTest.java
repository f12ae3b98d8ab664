package fogline.engine.step.keyed;

import static fogline.engine.harness.StepHarness.row;
import static fogline.engine.harness.StepHarness.step;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.engine.harness.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AlarmTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 4})
    void agreesWithAModel(int seconds) {
        Readings readings = Readings.random(2, 200, 2);
        Set<@Nullable String> raised = new HashSet<>();
        Map<@Nullable String, Long> since = new HashMap<>();
        List<List<Object>> expected = new ArrayList<>();
        for (Readings.Reading reading : readings.all()) {
            String key = reading.k();
            Long value = reading.v();
            if (value == null) {
                continue;
            }
            if (value < 1 && raised.remove(key)) {
                expected.add(List.of(reading.n(), false));
            }
            if (value < 3) {
                since.remove(key);
            } else if (reading.t() - since.computeIfAbsent(key, any -> reading.t()) >= seconds && raised.add(key)) {
                expected.add(List.of(reading.n(), true));
            }
        }

        var result = step("alarm: {by: [k], raise: v >= 3, clear: v < 1, for: " + seconds + "s}")
                .given(readings.rows())
                .run();

        assertThat(result.rows().stream().map(row -> Arrays.asList(row.get(0), row.get(6))))
                .isNotEmpty()
                .isEqualTo(expected);
    }

    @Test
    void clearsWhenRaiseIsFalseButNotWhenItIsNull() {
        step("alarm: {raise: v > 5}")
                .given(Rows.of("n: long, v: long")
                        .row(1, 0)
                        .row(2, 9)
                        .row(3, null)
                        .row(4, 9)
                        .row(5, 5)
                        .row(6, 0))
                .run()
                .assertRows(row(2, 9, true), row(5, 5, false));
    }

    @Test
    void theWaitRestartsWhenRaiseStopsHolding() {
        step("alarm: {raise: hot, for: 10s}")
                .given(Rows.of("t: long, hot: boolean")
                        .time("t", "s")
                        .row(0, true)
                        .row(9, false)
                        .row(10, true)
                        .row(19, true)
                        .row(20, true)
                        .row(21, true))
                .run()
                .assertRows(row(20, true, true));
    }

    @Test
    void aRecordThatCannotBeComputedIsARejectAndChangesNothing() {
        var result = step("alarm: {raise: v * 2 > 5}")
                .given(Rows.of("v: long").row(9).row(Long.MAX_VALUE).row(8))
                .run();

        result.assertRows(row(9, true));
        assertThat(result.rejects()).hasSize(1);
    }

    @Test
    void waitingNeedsEventTime() {
        assertThat(step("alarm: {raise: hot, for: 1s}")
                        .given(Rows.of("hot: boolean"))
                        .mistakes())
                .singleElement()
                .asString()
                .contains("needs event time");
    }
}
