package fogline.engine.expression;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.engine.expression.function.Definition;
import fogline.engine.expression.function.Family;
import fogline.engine.expression.function.Signature;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class AgreesWithDuckDbTest {
    /** What to pass for a parameter: by its name if that is here, and otherwise by its type. */
    private static final Map<String, List<String>> ARGUMENTS = Map.ofEntries(
            Map.entry("long", List.of("i", "j", "k")),
            Map.entry("double", List.of("x", "y")),
            Map.entry("string", List.of("s", "u", "'ab'")),
            Map.entry("timestamp", List.of("t", "w")),
            Map.entry("bytes", List.of("raw")),
            Map.entry("json", List.of("doc")),
            Map.entry("any", List.of("s", "i")),
            Map.entry("T", List.of("i", "j")),
            Map.entry("array<T>", List.of("ks", "ls")),
            Map.entry("array<long>", List.of("ks")),
            Map.entry("array<double>", List.of("xs")),
            Map.entry("interval", List.of("INTERVAL 7 MINUTE")),
            Map.entry("months", List.of("INTERVAL 5 MONTH")),
            Map.entry("separator", List.of("','")),
            Map.entry("unit", List.of("'hour'")),
            Map.entry("pattern", List.of("'(a)b?'")),
            Map.entry("options?", List.of("'i'")),
            Map.entry("group?", List.of("1")),
            Map.entry("digits?", List.of("1")),
            Map.entry("escape?", List.of("'!'")),
            Map.entry("path", List.of("'$.a'")),
            Map.entry("path?", List.of("'$.b.c'")),
            Map.entry("format", List.of("'%d'")));

    /** These need particular arguments, which the tests below give them. */
    private static final Set<String> NOT_GENERATED =
            Set.of("timezone", "json_object", "list_distinct", "make_timestamp", "lpad", "rpad", "mod", "from_base64");

    private static DuckOracle oracle;

    @BeforeAll
    static void open() throws SQLException {
        oracle = new DuckOracle(Samples.batch(1));
    }

    @AfterAll
    static void close() throws SQLException {
        oracle.close();
    }

    @Test
    void randomExpressions() {
        RandomSql random = new RandomSql(2);
        assertThat(Stream.generate(random::next)
                        .limit(Integer.getInteger("expressions", 500))
                        .flatMap(sql -> oracle.difference(sql.ours(), sql.duckDb()).stream()))
                .isEmpty();
    }

    @Test
    void everyFunctionUnderEveryName() {
        assertAgree(Arrays.stream(Family.values())
                .flatMap(family -> family.definitions().stream())
                .map(Definition::signature)
                .filter(signature -> !signature.isOperator() && !NOT_GENERATED.contains(signature.name()))
                .flatMap(AgreesWithDuckDbTest::calls));
    }

    @Test
    void numbersAtTheirLimits() {
        assertAgree("""
                n + i; n - i; n * i; -n; abs(n); n // nullif(i, 0); n > 9007199254740992; n::varchar; n::double; (n * 1e0)::bigint
                x * 1e308; z::varchar; z::bigint; x::bigint; x::boolean; round(z, 2); round(z, -2); round(z); round(k * 25, -1)
                -2 ^ 2; 2 ^ i ** 2; z % nullif(x, 0); -9223372036854775808 + i; hex(n); log2(z); log(2, z)
                mod(i, nullif(j, 0)); mod(x, nullif(y, 0)); ln(z); log(x, y); round(z, 400); round(z, -400)""");
    }

    @Test
    void texts() {
        assertAgree("""
                s::bigint; s::double; TRY_CAST(s AS bigint); TRY_CAST(s AS double); TRY_CAST(s AS boolean); s[i]; substring(s, i, j)
                s LIKE u; s ILIKE u; s LIKE '%a%b'; s LIKE '_____ _'; s LIKE 'a!%' ESCAPE '!'; s || i || p; 'it''s' = s; lpad(s, (i + 4)::int, u)
                rpad(s, (i + 4)::int, u); string_split(s, u); split_part(s, u, i); concat_ws(s, u, i); from_base64(base64(raw))
                regexp_replace(s, '(a)|b', '[\\1\\0]', 'g'); regexp_replace(s, 'a*', '-', 'g'); regexp_matches(s, u); regexp_matches(s, '.', 'l')
                regexp_extract(s, '\\d+'); regexp_extract_all(s, '(a)|b', 1); regexp_split_to_array(s, ',|\\s'); greatest(s, u)""");
    }

    @Test
    void times() {
        assertAgree(Stream.of("millisecond", "second", "minute", "hour", "day", "week", "month", "quarter", "year")
                .flatMap(unit -> Stream.of(
                                "date_trunc('%s', t)",
                                "date_diff('%s', t, w)",
                                "extract(%s FROM t)",
                                "date_part('%ss', t)",
                                "t + INTERVAL 13 %s")
                        .map(form -> form.replace("%s", unit))));
        assertAgree("""
                extract(dow FROM t); extract(epoch FROM t); epoch(t - w); epoch_ms(t - w); t - INTERVAL '1 hour 30 minutes'; t + INTERVAL '2' DAY; t::date
                t + to_seconds(x); time_bucket(INTERVAL 1 WEEK, t); t - w BETWEEN INTERVAL 1 DAY AND INTERVAL 9 DAY; make_timestamp(i)
                make_timestamp(2024, k + 6, 28, 1, 2, 3.25e0); to_timestamp(z * 1e6); epoch_ms(k * 1000000007); t >= DATE '2021-01-01'
                strftime(t, '%Y-%m-%d %H:%M:%S.%f %y %j %I%p %a %A %b %B %-d %g %% %z')
                strptime(strftime(t, '%-d/%-m/%Y %I.%M %p'), '%d/%m/%Y %I.%M %p'); strptime(strftime(t, '%Y%m%d%H%M%S+02:00'), '%Y%m%d%H%M%S%z')
                timezone('Europe/Berlin', t::timestamptz); t::timestamptz AT TIME ZONE 'Asia/Kolkata'""");
    }

    @Test
    void jsonAndArrays() {
        assertAgree("""
                doc->'a'; doc->>'a'; doc->'b'->'c'->>1; doc->>'$.b.c[2]'; doc->'$."b c"'; doc->>'$[#-1]'; doc->>'/0/a'; doc->0; doc.b.c
                (doc->>'a') = '1'; TRY_CAST(doc AS double); TRY_CAST(doc->'a' AS bigint); to_json(xs); json_object('v', x, 'w', ss, 'd', doc)
                json_array(); json_array(p, doc); s::json; ks || ls; ks = ls; ks < ls; ks || xs; [i, x]; [[i], ks]; ks::varchar[]; ss::double[]
                list_sort(list_distinct(ss)); list_contains(xs, i); list_contains(ss, 'a'); list_max(ss); coalesce(ks, []); k IN ks""");
    }

    private static Stream<String> calls(Signature signature) {
        Map<String, Integer> uses = new HashMap<>();
        List<String> arguments = new ArrayList<>();
        for (int i = 0; i < signature.parameters().size() || (i < 2 && signature.takes(i + 1)); i++) {
            String name = signature
                    .parameters()
                    .get(Math.min(i, signature.parameters().size() - 1))
                    .name();
            String key = ARGUMENTS.containsKey(name) ? name : signature.typeOf(i);
            List<String> choices = ARGUMENTS.get(key);
            arguments.add(choices.get((uses.merge(key, 1, Integer::sum) - 1) % choices.size()));
        }
        // An interval cannot be output, so its seconds are compared.
        String form = signature.result().equals("interval") ? "epoch(%s(%s))" : "%s(%s)";
        return IntStream.rangeClosed(0, arguments.size())
                .filter(signature::takes)
                .mapToObj(count -> String.join(", ", arguments.subList(0, count)))
                .flatMap(list -> signature.names().stream().map(name -> form.formatted(name, list)));
    }

    private static void assertAgree(String expressions) {
        assertAgree(Stream.of(expressions.split("; |\n", -1)));
    }

    private static void assertAgree(Stream<String> expressions) {
        assertThat(expressions.flatMap(sql -> oracle.difference(sql, sql).stream()))
                .isEmpty();
    }
}
