package fogline.engine.expression;

import static fogline.engine.harness.StepHarness.row;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.data.Type;
import fogline.api.option.Mistakes;
import fogline.api.option.Place;
import fogline.engine.expression.function.Definition;
import fogline.engine.expression.function.Family;
import fogline.engine.harness.Result;
import fogline.engine.harness.Rows;
import fogline.engine.harness.StepHarness;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds here whether or not it does in DuckDB. */
class SemanticsTest {
    @Test
    void longsKeepEveryDigit() {
        StepHarness.step("select: {next: id + 1, text: CAST(id AS string), inner: (doc->'id')::long}")
                .given(Rows.of("id: long, doc: json").row(9007199254740993L, "{\"id\": 9007199254740993}"))
                .run()
                .assertRows(row(9007199254740994L, "9007199254740993", 9007199254740993L));
    }

    @Test
    void divisionGivesADoubleAndByZeroGivesNull() {
        StepHarness.step("select: {ratio: a / b, whole: a // b, rest: a % b, none: 0.0 / b}")
                .given(Rows.of("a: long, b: long").row(7, 2).row(7, 0))
                .run()
                .assertRows(row(3.5, 3, 1, 0.0), row(null, null, null, null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            n + 1           ~ 9223372036854775807 + 1 overflows a long
            x * 1e308       ~ -4.0 * 1e+308 overflows a double
            sqrt(x)         ~ sqrt(-4.0) is undefined or out of range
            x ^ 0.5         ~ -4.0 ^ 0.5 is undefined or out of range
            epoch_ms(n)     ~ epoch_ms(9223372036854775807) is undefined or out of range
            s::long         ~ "high" is not a number
            s->'a'          ~ "high" is not JSON
            [s, '1']::long[] ~ "high" is not a number
            repeat(s, n)    ~ "high" repeated 9223372036854775807 times is longer than the limit of 65536 characters
            """)
    void aFailureRejectsOnlyItsRecord(String sql, String reason) {
        Result result = StepHarness.step("set:\n  v: |-\n    " + sql)
                .given(Rows.of("n: long, x: double, s: string")
                        .row(1, 1.0, "1")
                        .row(Long.MAX_VALUE, -4.0, "high")
                        .row(2, 0.0, "2"))
                .run();
        assertThat(result.column("n")).containsExactly(1L, 2L);
        assertThat(result.rejects()).containsExactly(reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "CASE WHEN x > 0 THEN ln(x) > 0 ELSE true END",
                "CASE WHEN x <= 0 THEN true WHEN ln(x) > 0 THEN true END",
                "CASE WHEN x <= 0 THEN true ELSE x * -1e308 * -1e-308 > 0 OR x > 9 END",
                "x <= 0 OR ln(x) > 0",
                "NOT (x > 0 AND ln(x) < 0)",
                "coalesce(nullif(x <= 0, false), ln(x) > 0)",
                "if(x > 0, CASE WHEN true THEN ln(x) END, 1) > 0",
                "CASE WHEN x > 100 THEN 9223372036854775807 + 1 ELSE 1 END = 1"
            })
    void aBranchNotTakenCannotFail(String condition) {
        Result result = StepHarness.step("filter: " + condition)
                .given(Rows.of("x: double").row(1.5).row(-4.0).row(0.0))
                .run();
        assertThat(result.column("x")).containsExactly(1.5, -4.0, 0.0);
        assertThat(result.rejects()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "value",
                "key",
                "time",
                "end",
                "order",
                "level",
                "select",
                "from",
                "interval",
                "timestamp",
                "date",
                "left",
                "in",
                "when",
                "filter",
                "distinct",
                "count",
                "größe",
                "ENERGY.Power",
                "$site"
            })
    void aFieldMayBeNamedLikeAKeyword(String name) {
        StepHarness.step("select:\n  v: CASE WHEN @ > 1 AND @ IN (@) THEN abs(@) + @ ELSE -@ END".replace("@", name))
                .given(Rows.of(name + ": long").row(2).row(1))
                .run()
                .assertRows(row(4), row(-1));
    }

    @Test
    void anyNameWorksInDoubleQuotes() {
        StepHarness.step("""
                        select:
                          sum: 1 + "air temp" + "NULL" + "PT08.S1(CO)"
                          spaced: "Air Temp"
                          bracketed: "PT08.S1(CO)"
                          dashed: "rx-power"
                        """)
                .given(Rows.of("Air Temp: long, null: long, PT08.S1(CO): long, rx-power: long")
                        .row(10, 20, 30, 40))
                .run()
                .assertRows(row(61, 10, 30, 40));
    }

    @Test
    void arrowsBindTighterThanComparisons() {
        StepHarness.step("filter: doc->'a'->>'b' = 'x' AND doc.a.n::long + 1 = 3")
                .given(Rows.of("doc: json")
                        .row("{ \"a\": { \"b\": \"x\", \"n\": 2 } }")
                        .row("{}"))
                .run()
                .assertRows(row("{ \"a\": { \"b\": \"x\", \"n\": 2 } }"));
    }

    @Test
    void timestampsKeepNanosecondsAndReadAsIso() {
        StepHarness.step("select: {text: (t + INTERVAL 1 NANOSECOND)::string, nanos: epoch_ns(t)}")
                .given(Rows.of("t: timestamp").row("2025-01-01T00:00:00.000000001Z"))
                .run()
                .assertRows(row("2025-01-01T00:00:00.000000002Z", 1735689600000000001L));
    }

    @Test
    void aListMayBeLong() {
        String evens =
                IntStream.range(0, 5000).mapToObj(i -> Integer.toString(2 * i)).collect(Collectors.joining(","));
        StepHarness.step("filter: v IN (" + evens + ")")
                .given(Rows.of("v: long").row(9998).row(9999))
                .run()
                .assertRows(row(9998));
    }

    @Test
    void everyListedNameReachesItsDefinition() {
        for (Family family : Family.values()) {
            for (Definition definition : family.definitions()) {
                assertThat(definition.signature().names())
                        .allSatisfy(
                                name -> assertThat(Family.find(name)).as(name).contains(definition));
            }
        }
        assertThat(ExpressionReference.sections().stream().flatMap(section -> section.entries().stream()))
                .contains(
                        new ExpressionReference.Entry("lower(text: string)", "string", "In lower case. Also `lcase`."));
    }

    @Test
    void aggregateCallsAndBareNamesGoToTheScope() {
        List<AggregateCall> calls = new ArrayList<>();
        AggregateScope scope = new AggregateScope() {
            @Override
            public Collection<String> functions() {
                return List.of("count", "quantile_cont");
            }

            @Override
            public Expression aggregate(AggregateCall call) {
                calls.add(call);
                return Constant.of(Type.LONG, calls.size());
            }

            @Override
            public Expression field(String name, Place place) {
                return Constant.of(Type.LONG, name.length());
            }
        };
        String sql =
                "COUNT(*) FILTER (WHERE p) + 10 * count(DISTINCT s) + 100 * quantile_cont(x * 2, 1 - 0.5) FILTER (WHERE q) + 1000 * site";
        Expression sum =
                Expressions.compile(Evaluation.scalar(sql), Evaluation.input(Samples.batch(1), new Mistakes()), scope);
        assertThat(Expressions.constant(sum)).contains(4321L);
        assertThat(calls)
                .extracting(call -> List.of(
                        call.name(), call.arguments().size(), call.star(), call.distinct(), call.filter() != null))
                .containsExactly(
                        List.of("count", 0, true, false, true),
                        List.of("count", 1, false, true, false),
                        List.of("quantile_cont", 2, false, false, true));
        assertThat(Expressions.constant(calls.get(2).arguments().get(1))).contains(0.5);
    }
}
