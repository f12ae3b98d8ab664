package fogline.engine.expression;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Pattern;

/** Seeded random expressions over {@link Samples}. Chains have no brackets, so that precedence is tested too. */
final class RandomSql {
    /** For each kind of value: its simple forms, then those in which a capital letter in braces is another expression. */
    private static final Map<Character, List<String>> LEAVES = Map.of(
            'B', List.of("p", "q", "true", "false", "NULL::boolean"),
            'L', List.of("i", "j", "k", "0", "2", "3::bigint", "NULL::bigint"),
            'D', List.of("x", "y", "0e0", "1.5e0", "i"),
            'S', List.of("s", "u", "'a'", "''", "'Größe 😀'", "NULL::varchar"),
            'T', List.of("t", "w", "TIMESTAMP '2021-01-01 12:00:00'"));

    private static final Map<Character, List<String>> FORMS = Map.of(
            'B',
                    List.of(
                            "{B} AND {B}",
                            "{B} OR {B}",
                            "NOT ({B})",
                            "NOT {L} = {L}",
                            "({B}) = ({B})",
                            "({B}) < ({B})",
                            "{L} < {L}",
                            "{L} <> {L}",
                            "{D} >= {L}",
                            "{D} > {D}",
                            "{D} == {D}",
                            "{L} != {D}",
                            "{S} = {S}",
                            "{S} <> 'a'",
                            "{S} <= {S}",
                            "{T} > {T}",
                            "{T} < '2021-01-15'",
                            "{D} IS NULL",
                            "{S} IS NOT NULL",
                            "({B}) IS NOT TRUE",
                            "({B}) IS FALSE",
                            "{L} IS DISTINCT FROM {D}",
                            "{S} IS NOT DISTINCT FROM {S}",
                            "{L} BETWEEN {L} AND {D}",
                            "{S} NOT BETWEEN {S} AND {S}",
                            "{L} IN (3, -1, 0, 2)",
                            "{L} NOT IN (1, NULL)",
                            "{D} IN ({L}, {D})",
                            "{S} IN ('ab', 'é', '')",
                            "{S} LIKE {S}",
                            "{S} NOT ILIKE '%A_'",
                            "coalesce({B}, {B})",
                            "{T} - ({T}) > INTERVAL 3 DAY"),
            'L',
                    List.of(
                            "{L} + {L}",
                            "{L} - {L}",
                            "{L} * {L}",
                            "({L})",
                            "-({L})",
                            "{L} % <{L}>",
                            "{L} // <{L}>",
                            "abs({L})",
                            "length({S})",
                            "hour({T})",
                            "coalesce({L}, {L}, {L})",
                            "nullif({L}, {L})",
                            "greatest({L}, {L})",
                            "CASE WHEN {B} THEN {L} WHEN {B} THEN {L} END",
                            "CASE {S} WHEN {S} THEN {L} ELSE {L} END",
                            "CAST({B} AS bigint)",
                            "CAST(({D})::double AS bigint)",
                            "ks[{L}]",
                            "[{L}, {L}][2]"),
            'D',
                    List.of(
                            "{D} + {D}",
                            "{D} - {L}",
                            "{D} * {D}",
                            "{D} / <{D}>",
                            "{L} / <{L}>",
                            "({D})",
                            "-({D})",
                            "k * y ^ 2",
                            "if({B}, {D}, {L})",
                            "least({D}, {L})",
                            "round(({D})::double, 1)",
                            "CASE WHEN {B} THEN {L} ELSE {D} END",
                            "ifnull({D}, {L})"),
            'S',
                    List.of(
                            "{S} || {S}",
                            "{S} || k + 1",
                            "lower({S})",
                            "trim({S})",
                            "left({S}, {L})",
                            "concat({S}, {L}, {B})",
                            "replace({S}, {S}, {S})",
                            "coalesce({S}, {S})",
                            "CASE WHEN {B} THEN {S} ELSE {S} END",
                            "({L})::varchar"),
            'T',
                    List.of(
                            "{T} + INTERVAL 90 MINUTE",
                            "{T} - INTERVAL '1 month'",
                            "date_trunc('hour', {T})",
                            "coalesce({T}, {T})",
                            "{T} + k * INTERVAL 1 DAY"));

    private final SplittableRandom random;

    RandomSql(long seed) {
        random = new SplittableRandom(seed);
    }

    /** The same expression in both dialects. They differ only in that dividing by zero gives NULL here. */
    record Pair(String ours, String duckDb) {}

    Pair next() {
        String sql = make("BBLDST".charAt(random.nextInt(6)), 1 + random.nextInt(4));
        return new Pair(
                sql.replace('«', '(').replace('»', ')'),
                sql.replace("«", "nullif(").replace("»", ", 0)"));
    }

    private String make(char kind, int depth) {
        List<String> choices = (depth == 0 ? LEAVES : FORMS).get(kind);
        String form =
                choices.get(random.nextInt(choices.size())).replace("<{", "«{").replace("}>", "}»");
        return Pattern.compile("\\{(.)}")
                .matcher(form)
                .replaceAll(hole -> make(hole.group(1).charAt(0), random.nextInt(depth)));
    }
}
