package fogline.engine.flow;

import static fogline.engine.harness.StepHarness.row;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.engine.harness.Flows;
import fogline.engine.harness.Rows;
import fogline.engine.harness.StepHarness;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class FlowGraphTest {
    private final Rows numbers = Rows.of("v: long").row(1).row(2).row(3);

    @Test
    void aStepMayReadOneBelowIt() {
        StepHarness.flow("""
                        twice: {from: odd, select: {v: v * 2}}
                        odd: {from: a, filter: v % 2 = 1}
                        """).reading("twice").given(numbers).run().assertRows(row(2), row(6));
    }

    @Test
    void severalInputsAreMergedInTheOrderListed() {
        StepHarness.flow("""
                        r: {route: {small: v < 3, rest: true}}
                        both: {from: [r.rest, r.small], set: {v: v * 10}}
                        """).given(numbers).run().assertRows(row(30), row(10), row(20));
    }

    @Test
    void aWholeNameWinsOverABranch() {
        StepHarness.flow("""
                        r: {route: {small: v < 3, rest: true}}
                        r.small: {from: r.rest, select: [v]}
                        """).reading("r.small").given(numbers).run().assertRows(row(3));
    }

    @Test
    void onlyTheFieldsThatMatterAreRead() {
        Flow flow = Flows.check(Path.of(""), """
                steps:
                  in: {read: {uri: a.jsonl, fields: {t: timestamp, a: long, b: long, c: long, d: long}, time: t}}
                  big: {filter: a > 1}
                  few: {select: [c]}
                  out: {write: "-"}
                """);
        assertThat(new FieldUse(flow).of(flow.nodes(Node.Read.class).get(0)).stream())
                .containsExactly(0, 1, 3);
    }

    @Test
    void whatIsProbablyNotMeantDrawsAWarning() {
        Flow flow = Flows.check(Path.of(""), "steps: {in: {read: {uri: \"${INPUT:-a.txt}\"}}}", "INPT", "b.txt");
        assertThat(flow.warnings())
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("go nowhere"),
                        warning -> assertThat(warning).endsWith("Did you mean \"INPUT\"?"));
    }

    @Test
    void aNameCannotLeadOutOfTheStateFolder() {
        Flow flow = Flows.check(Path.of("flows"), "{name: ../../x, steps: {in: {read: a.txt}}}");
        assertThat(flow.state().path().normalize().getParent()).isEqualTo(Path.of("flows/.fogline"));
    }

    @Test
    void aBranchThatNobodyReadsDrawsAWarning() {
        Flow flow = Flows.check(
                Path.of(""),
                "steps: {in: {read: a.txt}, r: {route: {a: payload = 'a', b: true}}, out: {from: r.a, write: o.txt}}");
        assertThat(flow.warnings()).singleElement().asString().contains("\"r.b\" go nowhere");
    }
}
