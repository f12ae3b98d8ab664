package fogline.engine.step.window;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.engine.flow.Flow;
import fogline.engine.harness.Flows;
import fogline.engine.harness.Result;
import fogline.engine.harness.Rows;
import fogline.engine.harness.StepHarness;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Partial windows at each site and a final one, against one window over all the records. */
class TwoStagesTest {
    private static final String FIELDS = "t: long, k: string, n: long, x: double, s: string, b: boolean";

    /** These agree to the last digit. */
    private static final String EXACT = """
            records: count(*), known: count(x), total: sum(n), mean_n: avg(n), heat: sum(x), mean: avg(x), \
            swing: max(x) - min(x), least: min(n), word: max(s), any: max(b), oldest: first(s), newest: last(x), \
            up: "count(*) FILTER (WHERE b)", share: up / records, last_up: "last(n) FILTER (WHERE b)", \
            keyed: count(k), nothing: sum(NULL), span: window_end - window_start""";

    private static final String SPREADS = "a: stddev(x), b: stddev_pop(n), c: 'regr_slope(x, t)'";

    private final Random random = new Random(5);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "by: [k], size: 10s",
                "size: 10s, offset: 3s",
                "by: [k, b], size: 20s, every: 5s",
                "by: [k], size: 47s, every: 4s",
                "by: [k], size: 3s, every: 10s"
            })
    void threeSitesGiveTheRowsOfOneWindowInItsOrder(String options) {
        Rows[] sites = {readings(150), readings(0), readings(100)};
        String window = options + ", compute: {" + EXACT + "}";

        Result staged = staged(window, sites);

        assertThat(staged.rows()).hasSizeGreaterThan(10);
        assertThat(staged).isEqualTo(whole(window, sites));
    }

    @Test
    void daysOfAZoneAreThoseOfOneWindow() {
        Rows[] sites = {
            Rows.of("t: timestamp").time("t"), Rows.of("t: timestamp").time("t")
        };
        for (int hour = 0; hour < 100; hour++) {
            sites[random.nextInt(2)].row(Instant.parse("2025-10-24T00:00:00Z").plusSeconds(3600L * hour));
        }
        String window = "size: 1d, zone: Europe/Berlin, compute: {n: count(*)}";

        Result staged = run("{stage: partial, " + window + "}", "{stage: final, " + window + "}", sites);

        assertThat(staged.column("n")).contains(25L);
        assertThat(staged).isEqualTo(whole(window, sites));
    }

    @Test
    void spreadsAgreeButForRounding() {
        Rows[] sites = {readings(150), readings(100)};
        String window = "by: [k], size: 30s, every: 10s, compute: {" + SPREADS + "}";

        Result staged = staged(window, sites);

        assertThat(staged.column("c")).anyMatch(Objects::nonNull);
        assertThat(staged.rows())
                .usingRecursiveComparison()
                .withEqualsForType((one, other) -> Math.abs(one - other) <= 1e-10 * (1 + Math.abs(one)), Double.class)
                .isEqualTo(whole(window, sites).rows());
    }

    @ParameterizedTest
    @ValueSource(strings = {"size: 10s", "size: 20s, every: 5s", "size: 10s, every: 3s"})
    void theSameRecordsAreLate(String options) {
        Rows site = readings(300).lateness("2s");
        String window = "by: [k], " + options + ", compute: {" + EXACT + "}";

        Result staged = staged(window, site);
        Result whole = whole(window, site);

        assertThat(staged.rejects()).isNotEmpty().containsExactlyInAnyOrderElementsOf(whole.rejects());
        assertThat(staged.rows()).containsExactlyInAnyOrderElementsOf(whole.rows());
    }

    @Test
    void aRecordThatIsBehindAtItsSiteCountsWhileAnotherSiteHoldsTimeBack() {
        Rows[] sites = {readings(200).lateness("0s"), readings(200).lateness("0s")};
        String window = "by: [k], size: 10s, compute: {" + EXACT + "}";

        Result staged = staged(window, sites);

        assertThat(staged.rejects()).isEmpty();
        assertThat(staged.rows())
                .containsExactlyInAnyOrderElementsOf(whole(window, sites).rows());
    }

    @Test
    void onlyAFinalSumOverflows() {
        long most = Long.MAX_VALUE;
        Rows[] sites = {
            reading(reading(reading(reading(site(), 1, most, 1), 2, most, 1), 11, most, 1), 21, 0, 1e308),
            reading(reading(reading(reading(site(), 3, -most, 1), 12, 1, 1), 22, 0, 1e308), 23, 0, 1e308)
        };
        String window = "size: 10s, compute: {total: sum(n), heat: sum(x)}";

        Result staged = staged(window, sites);

        staged.assertRows(StepHarness.row(0, 10, most, 3.0));
        assertThat(staged.rejects()).hasSize(2).isEqualTo(whole(window, sites).rejects());
    }

    @Test
    void aPartialRecordHoldsTheKeyAndAFewNamedValues() {
        Result partial = StepHarness.step(
                        "window: {stage: partial, by: [k], size: 10s, compute: {n: count(*), swing: max(x) - min(x), mean: avg(x)}}")
                .given(reading(reading(site(), 1, 0, 2), 9, 0, 5))
                .run();

        assertThat(partial.names())
                .containsExactly("k", "n_count", "swing_max", "swing_min", "mean_count", "mean_sum", "mean_remainder");
        partial.assertRows(StepHarness.row("k", 2, 5.0, 2.0, 2, 7.0, 0.0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            size: 1m, compute: {m: median(x)}         | median needs every value
            size: 1m, compute: {m: count(DISTINCT s)} | count(DISTINCT x) needs every value
            gap: 1m, compute: {m: count(*)}           | a session's bounds depend on the records of every site
            count: 5, compute: {m: count(*)}          | a count window depends on the order of all records
            """)
    void someWindowsCannotBeStaged(String window, String why) {
        assertThat(stagesOf(window).obstacle()).hasValue(why);
        assertThat(StepHarness.step("window: {stage: partial, " + window + "}")
                        .given(site())
                        .mistakes())
                .containsExactly("this window cannot work in two stages, since " + why + ".");
    }

    @Test
    void aFinalWindowRefusesRecordsThatAreNotPartial() {
        assertThat(StepHarness.step("window: {stage: final, size: 1m, compute: {n: count(*)}}")
                        .given(site())
                        .mistakes())
                .singleElement()
                .asString()
                .contains("\"stage: partial\"", "n_count");
    }

    @Test
    void theFinalStageIsToldTheTypesThatItDoesNotSee() {
        TwoStages stages = stagesOf("by: [k], size: 1m, every: 10s, compute: {m: 'max(x) FILTER (WHERE b)'}");

        assertThat(yaml(stages.last()))
                .startsWith("{\"stage\": \"final\", \"fields\": {\"x\": \"double\", \"b\": \"boolean\"}, ");
    }

    private static Rows site() {
        return Rows.of(FIELDS).time("t", "s");
    }

    private static Rows reading(Rows site, long time, long whole, double fraction) {
        return site.row(time, "k", whole, fraction, null, null);
    }

    /** Times repeat, and some are far behind. Every field may be NULL. */
    private Rows readings(int count) {
        Rows rows = site();
        for (int row = 0; row < count; row++) {
            rows.row(
                    row - (long) random.nextInt(row % 9 == 0 ? 40 : 4),
                    orNull("k" + random.nextInt(3)),
                    orNull(random.nextLong(-1000, 1000)),
                    orNull(random.nextInt(-5000, 9000) / 100.0),
                    orNull("s" + random.nextInt(50)),
                    orNull(random.nextBoolean()));
        }
        return rows;
    }

    private Object orNull(Object value) {
        return random.nextInt(5) == 0 ? null : value;
    }

    private static Result whole(String window, Rows... sites) {
        return StepHarness.step("window: {" + window + "}").given(sites).run();
    }

    private static Result staged(String window, Rows... sites) {
        TwoStages stages = stagesOf(window);
        return run(yaml(stages.partial()), yaml(stages.last()), sites);
    }

    private static Result run(String partial, String last, Rows... sites) {
        StringBuilder steps = new StringBuilder();
        List<String> partials = new ArrayList<>();
        for (char site = 'a'; site < 'a' + sites.length; site++) {
            partials.add("at " + site);
            steps.append("at " + site + ": {from: " + site + ", window: " + partial + "}\n");
        }
        steps.append("step: {from: " + partials + ", window: " + last + "}\n");
        return StepHarness.flow(steps.toString()).given(sites).run();
    }

    private static TwoStages stagesOf(String window) {
        Flow flow =
                Flows.check(Path.of(""), """
                steps:
                  in: {read: {uri: "-", fields: {%s}, time: t}}
                  step: {window: {%s}}
                """.formatted(FIELDS.replace("t: long", "t: {type: long, unit: s}"), window));
        Setting written = flow.written();
        for (String key : List.of("steps", "step", "window")) {
            written = Shapes.mapping(written).find(key).orElseThrow();
        }
        return TwoStages.of(written, flow.nodes().get(1).inputs().get(0).input());
    }

    private static String yaml(Setting setting) {
        if (setting instanceof Setting.Mapping map) {
            return map.entries().stream()
                    .map(entry -> entry.key() + ": " + yaml(entry.value()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return setting instanceof Setting.Sequence list ? list.items().toString() : setting.toString();
    }
}
