package fogline.planner.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fogline.api.option.FlowException;
import fogline.engine.flow.FlowFile;
import fogline.planner.report.Shortfall;
import fogline.planner.sites.SitesFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlannerTest {
    private static final String SOURCE = """
            steps:
              in:
                at: [a, b]
                read:
                  uri: mqtt://${MQTT}/t
                  fields: {site: {type: string, from: $site}, device: string, temp: double, ts: timestamp}
                  time: ts
            """;
    private static final String SITES = """
            sites:
              a: {cores: 2, bandwidth: 10Mbit, variables: {MQTT: "gate-a:1883"}}
              b: {cores: 2, bandwidth: 10Mbit, variables: {MQTT: "gate-b:1883"}}
              fog: {cores: 8}
              cloud: {cores: 16, broker: "kafka://k:9092"}
            delays: [[a, cloud, 40ms], [b, cloud, 30ms], [fog, cloud, 5ms]]
            rates: {in: 500/s}
            """;
    private static final String SINK = "  out: {write: '-'}\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x: {filter: temp > 1}                                                      | a: in x; b: in x; cloud: out
            x: {filter: temp > 1, at: fog}                                             | a: in; b: in; fog: x; cloud: out
            x: {changes: {by: [site, device], watch: [temp]}}                          | a: in x; b: in x; cloud: out
            x: {changes: {by: [device], watch: [temp]}}                                | a: in; b: in; cloud: x out
            x: {window: {by: [device], size: 1m, compute: {n: count(*)}}}              | a: in x; b: in x; cloud: x out
            x: {window: {by: [device], size: 1m, compute: {m: median(temp)}}}          | a: in; b: in; cloud: x out
            x: {window: {by: [device], size: 1m, compute: {n: count(*)}}, at: cloud}   | a: in; b: in; cloud: x out
            x: {set: {site: device}} + y: {changes: {by: [site], watch: [temp]}}       | a: in; b: in; cloud: x y out
            x: {set: {s: site}} + y: {changes: {by: [s], watch: [temp]}}               | a: in x y; b: in x y; cloud: out
            x: {filter: temp > 1, part: p} + y: {filter: temp > 2, part: p, at: cloud} | a: in; b: in; cloud-p: x y out
            x: {filter: temp > 1, copies: 1}                                           | a: in; b: in; cloud: x out
            x: {changes: {by: [device], watch: [temp]}, copies: 2, at: [fog, cloud]}   | a: in; b: in; fog: x; cloud: x out
            x: {changes: {by: [device], watch: [temp]}, copies: 2, at: cloud}          | a: in; b: in; cloud-x-1: x; cloud-x-2: x; cloud: out
            """)
    void stepsRunWhereTheySaveMostAndMay(String steps, String expected) throws IOException {
        Plan plan = best(SOURCE + "  " + steps.replace(" + ", "\n  ") + "\n" + SINK, SITES)
                .plan();

        assertThat(layout(plan)).containsExactlyInAnyOrder(expected.split("; "));
    }

    @Test
    void aSinkWithASitesVariableWritesThere() throws IOException {
        Planned planned = best(SOURCE + "  siren: {write: 'mqtt://${MQTT}/alarm'}\n", SITES);

        assertThat(layout(planned.plan())).containsExactly("a: in siren", "b: in siren");
        assertThat(planned.files(folder).get("b.yaml"))
                .contains("mqtt://gate-b:1883/t", "mqtt://gate-b:1883/alarm")
                .doesNotContain("gate-a");
    }

    @Test
    void recordsThatComeBackToASiteMeetASecondMicroFlow() throws IOException {
        String flow = SOURCE + "  x: {filter: temp > 1, at: cloud}\n  siren: {write: 'mqtt://${MQTT}/alarm'}\n";

        Plan plan = best(flow, SITES).plan();

        assertThat(plan.streams())
                .allSatisfy(link -> assertThat(plan.microFlows().indexOf(link.from()))
                        .isLessThan(plan.microFlows().indexOf(link.to())));
        assertThat(plan.deliveries()).extracting(Plan.Delivery::site).containsExactlyInAnyOrder("a", "b");
        assertThat(plan.delayMillis()).isGreaterThanOrEqualTo(80);
    }

    @Test
    void workThatASiteHasNoCoresForMovesOn() throws IOException {
        String flow = SOURCE + "  x: {exec: [true]}\n  y: {filter: stdout = ''}\n" + SINK;

        Plan plan = best(flow, SITES.replace("a: {cores: 2", "a: {cores: 0.5")).plan();

        assertThat(layout(plan)).containsExactlyInAnyOrder("a: in", "b: in x y", "cloud: x y out");
    }

    @Test
    void aStreamUsesTheBandwidthOfItsBrokersSite() throws IOException {
        Plan plan = best(SOURCE + "  out: {write: '-', at: fog}\n", SITES).plan();

        List<Double> used =
                plan.loads().stream().map(load -> load.used().bandwidth()).toList();
        assertThat(used.get(3)).isPositive().isCloseTo(used.get(0) + used.get(1) + used.get(2), within(1e-6));
    }

    @Test
    void whereNothingFitsTheSitesAndStreamsAreNamed() throws IOException {
        Planner.Choice choice =
                planner(SOURCE + SINK, SITES.replace("10Mbit", "10kbit")).best();

        assertThat(choice.planned().plan().fits()).isFalse();
        assertThat(Shortfall.of(choice.planned().plan(), choice.proved()))
                .contains("no plan fits", "a needs", "has 10 kbit/s", "in.a (a -> cloud)");
    }

    @Test
    void noPasswordReachesAFile() throws IOException {
        String flow =
                SOURCE.replace("${MQTT}", "${WHO}:${WORD:-other}@${MQTT}") + "  out: {at: cloud, write: '${URL}'}\n";
        String sites = SITES.replace("MQTT:", "WHO: ann, WORD: hunter2, MQTT:")
                .replace("cores: 16", "variables: {URL: 'https://h/p?key=hunter2'}");

        Planned planned = best(flow, sites);

        assertThat(planned.files(folder).values()).noneMatch(text -> text.contains("hunter2"));
        assertThat(planned.files(folder).get("a.yaml")).contains("mqtt://ann:${WORD}@gate-a:1883/t");
        assertThat(planned.plan().microFlows())
                .flatMap(Plan.MicroFlow::variables)
                .containsExactly("WORD", "WORD", "URL");
    }

    @Test
    void aWindowsOutputFollowsItsKeysAndNotTheRateOfItsInput() throws IOException {
        String flow = """
                steps:
                  in: {at: [a, b], read: {uri: "simulate:", rate: 200, devices: 6, time: ts}}
                  x: {window: {by: [device], size: 2s, compute: {n: count(*)}}}
                """ + SINK;

        assertThat(best(flow, SITES).plan().streams())
                .extracting(Plan.Stream::records)
                .containsExactly(3.0, 3.0);
    }

    @Test
    void aFilesOwnTimesGiveItsRate() throws IOException {
        Files.writeString(folder.resolve("in.csv"), "t,n\n0,1\n250,2\n500,3\n750,4\n");
        String flow =
                "steps:\n  in: {at: a, read: {uri: in.csv, fields: {t: {type: long, unit: ms}, n: long}, time: t}}\n  x: {filter: n > 1}\n"
                        + SINK;

        assertThat(best(flow, SITES.replace("rates: {in: 500/s}", "")).plan().streams())
                .extracting(Plan.Stream::records)
                .containsExactly(3.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x: {filter: temp > 1, at: clod}                                             | 8:29: there is no site "clod". Did you mean "cloud"?
            x: {changes: {watch: [temp]}, copies: 2}                                    | needs all its records in one place
            x: {filter: temp > 1, at: a, part: p} + y: {filter: temp > 2, at: b, part: p} | no site in common
            x: {filter: temp > 1, part: p, at: cloud} + y: {filter: temp > 2, part: q} + z: {filter: temp > 3, part: p} | leave the part "p" and come back
            x: {changes: {by: [device], watch: [temp]}, copies: 2} + y: {dedupe: {by: [temp], within: 1m}} | depends on the order
            x: {write: 'mqtt://${MQTT}/x', at: fog}                                     | MQTT has no value at the site "fog"
            """)
    void whatCannotBeHonouredIsAMistake(String steps, String message) {
        assertThatThrownBy(() -> best(SOURCE + "  " + steps.replace(" + ", "\n  ") + "\n", SITES))
                .isInstanceOf(FlowException.class)
                .hasMessageContaining(message);
    }

    @Test
    void copiesMayNotChangeWhichRecordsOfAFileAreLate() throws IOException {
        String flow = """
                steps:
                  in: {at: a, read: {uri: in.csv, fields: {t: timestamp, k: long}, time: t, lateness: 1s}}
                  x: {filter: k > 1, copies: 2}
                  y: {window: {size: 1m, compute: {n: count(*)}}}
                """;

        assertThatThrownBy(() -> best(flow, SITES)).hasMessageContaining("step \"y\" would see no record as late");
        assertThat(best(flow.replace("{size", "{by: [k], size"), SITES).plan().microFlows())
                .hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ", at: cloud"})
    void aStepTakesTheVariablesOfItsRecordsSite(String at) throws IOException {
        String flow = SOURCE + "  x: {filter: 'temp > ${LIMIT:-50}'" + at + "}\n" + SINK;

        Planned planned = best(flow, SITES.replace("MQTT: \"gate-a", "LIMIT: 10, MQTT: \"gate-a"));

        assertThat(String.join("", planned.files(folder).values()))
                .containsPattern("from: in.a\\s+filter: '?temp > 10")
                .containsPattern("from: in.b\\s+filter: '?temp > \\$\\{LIMIT:-50}");
    }

    @Test
    void aStepThatGathersSitesNeedsOneValueOfAVariable() throws IOException {
        String flow =
                SOURCE + "  x: {window: {size: 1m, compute: {n: 'count(*) FILTER (WHERE temp > ${LIMIT})'}}}\n" + SINK;
        String sites = SITES.replace("MQTT:", "LIMIT: 10, MQTT:");

        assertThat(layout(best(flow, sites).plan())).containsExactlyInAnyOrder("a: in x", "b: in x", "cloud: x out");
        assertThatThrownBy(() -> best(flow, sites.replaceFirst("10,", "90,"))).hasMessageContaining("different values");
    }

    @Test
    void aSinkNeverTakesOneSitesAddressForAnothersRecords() {
        String flow = SOURCE + "  siren: {write: 'mqtt://${SIREN:-localhost}/alarm'}\n";

        assertThatThrownBy(() -> best(flow, SITES.replace("MQTT: \"gate-a", "SIREN: horn, MQTT: \"gate-a")))
                .hasMessageContaining("but not of \"b\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ", at: [a, b]"})
    void alarmsOfAllSitesNeverGoToOneSitesSirenUnasked(String at) throws IOException {
        String flow = SOURCE + "  hot: {alarm: {raise: temp > 80}}\n  siren: {write: 'mqtt://${MQTT}/alarm'%s}\n";

        assertThatThrownBy(() -> best(flow.formatted(at), SITES)).hasMessageContainingAll("\"siren\"", "$site");
        assertThat(best(flow.formatted(", at: b"), SITES).plan().deliveries())
                .extracting(Plan.Delivery::site)
                .containsOnly("b");
    }

    @ParameterizedTest
    @CsvSource({"mqtt://localhost/alarm, [a b]", "mqtt://127.0.0.1/alarm, [fog cloud]", "out.csv, [a b]", "-, [a b]"})
    void noSiteIsChosenForAnAddressThatIsEachSitesOwn(String uri, String at) throws IOException {
        String flow = SOURCE + "  hot: {alarm: {by: [device], raise: temp > 80}}\n  siren: {write: '%s', at: %s}\n";
        String several = at.replace(" ", ", ");

        assertThatThrownBy(() -> best(flow.formatted(uri, several), SITES))
                .hasMessageContainingAll("\"siren\"", "something else at each", "$site");
        assertThat(sinkSites(flow.formatted(uri, "b"))).containsExactly("b");
        assertThat(sinkSites(flow.formatted("mqtt://central/alarm", several))).hasSize(1);
    }

    @Test
    void aLoopbackSinkWritesAtTheSitesOfItsRecords() throws IOException {
        String steps = """
                  hot: {alarm: {by: [site, device], raise: temp > 80}, at: cloud}
                  siren: {write: 'mqtt://localhost/alarm', at: [a, b, cloud]}
                """;

        assertThat(sinkSites(SOURCE + steps)).containsExactlyInAnyOrder("a", "b");
        assertThat(sinkSites(SOURCE.replace("[a, b]", "b") + steps)).containsExactly("b");
        assertThatThrownBy(() -> best(SOURCE + steps.replace("mqtt://localhost/alarm", "out.csv"), SITES))
                .hasMessageContaining("name the file with a variable");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a, b | siren: {write: 'mqtt://localhost/alarm', at: [a, b], copies: 2}
            b, a | siren: {write: 'mqtt://localhost/alarm', at: [a, b], copies: 2}
            b, a | siren: {write: 'mqtt://${MQTT}/alarm', copies: 2}
            b, a | y: {filter: temp > 2, part: p, copies: 2} + siren: {write: 'mqtt://localhost/alarm', at: [a, b], part: p}
            """)
    void aCopyOfALocalSinkWritesTheRecordsOfItsOwnSite(String origins, String steps) throws IOException {
        String flow = SOURCE.replace("a, b", origins) + "  x: {filter: temp > 1, at: cloud}\n  "
                + steps.replace(" + ", "\n  ") + "\n";

        assertThat(best(flow, SITES).plan().streams())
                .filteredOn(link -> link.name().startsWith("x."))
                .extracting(link -> link.name() + " to " + link.to().site())
                .containsExactlyInAnyOrder("x.a to a", "x.b to b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            alarm: {by: [device], raise: temp > 80} | mqtt://localhost/alarm | at: [a, b], copies: 2
            alarm: {by: [device], raise: temp > 80} | mqtt://${MQTT}/alarm   | copies: 2
            filter: temp > 80                       | mqtt://${MQTT}/alarm   | copies: 1
            filter: temp > 80                       | mqtt://localhost/alarm | at: [a, b], copies: 3
            filter: temp > 80                       | mqtt://localhost/alarm | copies: 2
            """)
    void copiesOfALocalSinkMayNotMixTheSites(String verb, String uri, String siting) throws IOException {
        String flow = SOURCE + "  x: {" + verb + "}\n  siren: {write: '%s', " + siting + "}\n";

        assertThatThrownBy(() -> best(flow.formatted(uri), SITES))
                .isInstanceOf(FlowException.class)
                .hasMessageContaining("step \"siren\"");
        assertThat(sinkSites(flow.formatted("mqtt://central/alarm"))).isNotEmpty();
    }

    @Test
    void aSinksPasswordNeedsNoValueUnlessAStepUsesItToo() throws IOException {
        String sink = "  out: {write: {uri: 'mqtt://central/t', user: ann, password: '${PLANT_WORD}'}}\n";

        Planned planned = best(SOURCE + sink, SITES);

        assertThat(planned.files(folder).get("cloud.yaml")).contains("${PLANT_WORD}");
        assertThat(planned.plan().microFlows())
                .flatMap(Plan.MicroFlow::variables)
                .containsExactly("PLANT_WORD");
        assertThatThrownBy(() -> best(SOURCE + "  x: {filter: \"device = '${PLANT_WORD}'\"}\n" + sink, SITES))
                .hasMessageContaining("PLANT_WORD has no value");
    }

    private List<String> sinkSites(String flow) throws IOException {
        return best(flow, SITES).plan().deliveries().stream()
                .map(Plan.Delivery::site)
                .toList();
    }

    private Planned best(String flow, String sites) throws IOException {
        Planned planned = planner(flow, sites).best().planned();
        assertThat(planned.plan().fits()).isTrue();
        return planned;
    }

    private Planner planner(String flow, String sites) throws IOException {
        return Planner.of(
                new FlowFile(folder.resolve("flow.yaml"), flow),
                SitesFile.read(folder.resolve("sites.yaml"), sites, Map.of()),
                Map.of(),
                names -> Map.of(),
                notice -> {});
    }

    private static List<String> layout(Plan plan) {
        return plan.microFlows().stream()
                .map(each -> each.name() + ": " + String.join(" ", each.steps()))
                .toList();
    }
}
