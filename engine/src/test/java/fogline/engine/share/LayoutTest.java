package fogline.engine.share;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.option.Declaration;
import fogline.api.option.Options;
import fogline.api.step.Lineage;
import fogline.api.step.Plan;
import fogline.api.step.StepContext;
import fogline.api.step.StepTraits;
import fogline.api.step.StepType;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.FlowFile;
import fogline.engine.harness.Flows;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayoutTest {
    private static final String FIELDS =
            "fields: {ts: timestamp, device: string, site: string, temp: double}, time: ts";
    private static final String BY_DEVICE = "changes: {by: [device], watch: [temp]}";

    @Test
    void aKeyedStepAndTheStatelessOnesBehindItRunEverywhere() {
        Layout layout =
                layout("", "filter: temp > 0", BY_DEVICE, "set: {f: temp * 1.8}", "dedupe: {by: [device, site]}");
        assertThat(everywhere(layout)).containsExactly("s1", "s2", "s3");
        assertThat(layout.into("s1")).extracting(Crossing::senders).containsExactly(Crossing.Senders.HOME);
        assertThat(layout.into("s3")).extracting(Crossing::senders).containsExactly(Crossing.Senders.KEYS);
        assertThat(layout.into("out")).singleElement().matches(Crossing::leadsHome);
        assertThat(layout.lastLevel()).isEqualTo(3);
    }

    @Test
    void aStepStaysWholeIfALaterOneNeedsTheOrderOfAnotherKey() {
        assertThat(everywhere(layout("", BY_DEVICE, "alarm: {by: [site], raise: temp > 9}")))
                .containsExactly("s1");
        assertThat(everywhere(layout("", BY_DEVICE, "set: {device: site}", "alarm: {by: [device], raise: temp > 9}")))
                .containsExactly("s2");
        assertThat(everywhere(layout("", BY_DEVICE, "alarm: {raise: temp > 9}")))
                .isEmpty();
    }

    @Test
    void aWindowNeedsNoOrderUnlessItTakesAFirstOrLastValue() {
        assertThat(everywhere(layout("", BY_DEVICE, "window: {by: [site], size: 1m, compute: {n: max(temp)}}")))
                .containsExactly("s0", "s1");
        assertThat(everywhere(layout("", BY_DEVICE, "window: {by: [site], size: 1m, compute: {n: last(temp)}}")))
                .containsExactly("s1");
    }

    @Test
    void lateRecordsOfFiniteInputReachTheirJudgeFromOneNode() {
        assertThat(everywhere(layout(
                        ", lateness: 5s", BY_DEVICE, "window: {by: [device], size: 1m, compute: {n: count(*)}}")))
                .containsExactly("s1");
    }

    @Test
    void aKeyIsFollowedThroughCopiesButNotThroughAFieldThatIsReplaced() {
        String byName = "alarm: {by: [name], raise: temp > 9}";
        assertThat(everywhere(layout("", BY_DEVICE, "select: {name: device, temp: temp}", byName)))
                .contains("s0");
        assertThat(everywhere(layout("", BY_DEVICE, "select: {name: site, temp: temp}", byName)))
                .doesNotContain("s0");
        assertThat(everywhere(layout("", BY_DEVICE, "exec: [echo]", "dedupe: {by: [device]}")))
                .contains("s0");
        assertThat(everywhere(layout(
                        "",
                        "set: {stdout: device}",
                        "dedupe: {by: [stdout]}",
                        "exec: [echo]",
                        "dedupe: {by: [stdout]}")))
                .doesNotContain("s1");
    }

    @Test
    void aStepThatDeclaresNothingIsTakenToChangeAnyField() {
        String text = text("", BY_DEVICE, "own: {}", "alarm: {by: [device], raise: temp > 9}");
        StepType declaring = new Passing() {
            @Override
            public StepTraits traits(Options options, StepContext context) {
                return StepTraits.of(Lineage.ALL_FIELDS);
            }
        };
        assertThat(everywhere(layoutWith(new Passing(), text))).containsExactly("s2");
        assertThat(everywhere(layoutWith(declaring, text))).containsExactly("s0", "s1", "s2");
    }

    private static class Passing implements StepType {
        @Override
        public Declaration declaration() {
            return Declaration.of("own", "");
        }

        @Override
        public Plan plan(Options options, StepContext context) {
            return new Plan.Stateless(context.input().schema(), (batch, output) -> output.emit(batch));
        }
    }

    private static Layout layoutWith(StepType added, String text) {
        Catalog catalog = new Catalog(
                Stream.concat(Flows.CATALOG.steps().stream(), Stream.of(added)).toList(), Flows.CATALOG.endpoints());
        return Layout.of(new FlowFile(Path.of("flow.yaml"), text).check(catalog, Map.of(), Optional.empty()));
    }

    private static List<String> everywhere(Layout layout) {
        return Stream.of("in", "s0", "s1", "s2", "s3", "out")
                .filter(layout::isEverywhere)
                .toList();
    }

    private static Layout layout(String options, String... steps) {
        return Layout.of(Flows.check(Path.of(""), text(options, steps)));
    }

    private static String text(String options, String... steps) {
        StringBuilder text =
                new StringBuilder("journal: false\nsteps:\n  in: {read: {uri: in.jsonl, " + FIELDS + options + "}}\n");
        for (int i = 0; i < steps.length; i++) {
            text.append("  s").append(i).append(":\n    ").append(steps[i]).append('\n');
        }
        return text + "  out: {write: out.jsonl}\n";
    }
}
