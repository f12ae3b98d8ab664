package fogline.engine.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fogline.api.option.Mistake;
import fogline.engine.harness.Flows;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlowTesterTest {
    private static final String FLOW = """
            steps:
              in: {read: {uri: absent.csv, fields: {ts: timestamp, v: double, tags: array<string>}, time: ts}}
              r: {route: {big: v > 1, rest: true}}
              sums: {from: r.big, window: {size: 1m, compute: {total: sum(v)}}}
              out: {write: /absent/out.jsonl}
            tests:
              - name: one
                given:
                  in:
                    - {ts: 2025-01-01T00:00:01Z, v: 1.1}
                    - {ts: 2025-01-01T00:00:02Z, v: 2.2}
                    - {ts: 2025-01-01T00:00:03Z, v: 0, tags: [a, "1"]}
            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{out: [{window_start: 2025-01-01T00:00:00Z, total: 3.3}]}",
                "{r.rest: [{v: 0, tags: [a, '1']}], r.big: [{tags: null}, {}]}"
            })
    void passesWhenTheRecordsComeAsExpected(String expected) {
        assertThat(failures("expect: " + expected)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            expect: {out: [{total: 3.4}]}             | "total" differs: record 1 of step "out" was
            expect: {out: [{total: null}]}            | "total" differs
            expect: {out: []}                         | gave 1 records, not 0
            expect: {out: [{total: 3.3}, {total: 1}]} | never came
            """)
    void failsWithTheFirstDifference(String test, String message) {
        assertThat(failures(test)).singleElement().asString().contains(message);
    }

    @Test
    void anUnexpectedRejectFailsIt() {
        assertThat(failures("  - {v: 1}\n    expect: {}".indent(2)))
                .singleElement()
                .asString()
                .contains("has no value");
        assertThat(failures("  - {v: 1}\n    expect: {}\n    rejects: 1".indent(2)))
                .isEmpty();
    }

    @Test
    void mistakesInATestAreReportedBeforeItRuns() {
        assertThatThrownBy(() -> failures("expect: {otu: [], sums: [{totl: 1}, {total: x}]}"))
                .hasMessageContainingAll("Did you mean \"out\"?", "Did you mean \"total\"?", "\"x\" is not");
    }

    private static List<Mistake> failures(String rest) {
        String text = FLOW + "    " + rest.replace("\n      ", "\n    ");
        return FlowTester.of(Flows.check(Path.of(""), text)).get(0).run();
    }
}
