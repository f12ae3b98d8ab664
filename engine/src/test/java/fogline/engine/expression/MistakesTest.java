package fogline.engine.expression;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.data.Batch;
import fogline.api.option.Mistakes;
import fogline.api.option.Place;
import fogline.api.option.Scalar;
import fogline.engine.expression.syntax.Parser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MistakesTest {
    private static final Batch ROWS = Samples.batch(1);

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            x > 1 AND rwa IS NULL      ~ 11 ~ has no field "rwa". Did you mean "raw"?
            1 + ruond(x)               ~  5 ~ there is no function "ruond". Did you mean "round"?
            x * 2 AS twice             ~  7 ~ write {name: expression}
            x > 1 junk                 ~  7 ~ did not expect "junk"
            x > 1; DROP TABLE t        ~  6 ~ did not expect ";"
            (SELECT 1)                 ~  9 ~ did not expect "1"
            x >                        ~  3 ~ ends too soon
            x > AND p                  ~  5 ~ A value is missing
            p && q                     ~  3 ~ Write AND, OR or NOT
            round(x, 1                 ~  6 ~ has no ")"
            x + 1)                     ~  6 ~ Nothing is open
            CASE WHEN p THEN 1         ~  1 ~ has no "END"
            s = 'ok                    ~  5 ~ never closed
            s = "warning"              ~  5 ~ Text goes in 'single quotes'
            0 < x < 5                  ~  7 ~ did not expect "<"
            i + (1, 2)                 ~  5 ~ not a single value
            k * 2 + s                  ~  7 ~ "+" cannot take (long, string)
            s + u                      ~  3 ~ To join text, use ||
            p AND x = s                ~  9 ~ double and string do not go together
            p AND k                    ~  7 ~ a condition must be true or false
            x > 'high'                 ~  5 ~ "high" is not a number
            t > 'soon'                 ~  5 ~ "soon"
            upper(k)                   ~  1 ~ Write upper(text: string).
            nullif(x)                  ~  1 ~ Write nullif(value: T, unwanted: T).
            CAST(x AS dubble)          ~ 11 ~ Did you mean "double"?
            k::timestamp               ~  4 ~ Use to_timestamp
            CAST(x, 1)                 ~  1 ~ CAST(value AS type)
            round(x AS y)              ~ 12 ~ only in CAST
            t - w                      ~  3 ~ Use epoch
            t - w > 5                  ~  7 ~ INTERVAL 5 SECOND
            t + INTERVAL 2 fortnights  ~  5 ~ "fortnights" is not a unit
            extract(huor FROM t)       ~  9 ~ Did you mean "hour"?
            regexp_matches(s, '(a')    ~ 19 ~ is not a regular expression: missing closing )
            doc->>'$.a[*]'             ~  7 ~ is not a JSON path
            strftime(t, '%Q')          ~ 13 ~ has a code that is not one of
            avg(x) + 1                 ~  1 ~ is an aggregate
            abs(DISTINCT x)            ~  1 ~ only with aggregates
            now()                      ~  1 ~ $received
            k + 9223372036854775808    ~  5 ~ does not fit a long
            """)
    void oneSlipDrawsOneMessageAtItsColumn(String sql, int column, String message) {
        assertThat(Evaluation.of(sql, ROWS).mistakes()).singleElement().satisfies(mistake -> {
            assertThat(mistake.message()).contains(message);
            assertThat(mistake.place().column()).isEqualTo(column);
        });
    }

    @Test
    void allAreReportedAtOnceAndNoneTwice() {
        assertThat(Evaluation.of("uper(sss) || lower(k) || (dco - t > t)", ROWS).mistakes())
                .extracting(mistake -> mistake.place().column())
                .containsExactly(1, 6, 14, 27);
    }

    @ParameterizedTest
    @CsvSource({
        "(, )",
        "abs(, )",
        "'coalesce(k, ', )",
        "[, ][1]",
        "'CASE WHEN p THEN ', ' END'",
        "'CASE WHEN ', ' > 1 THEN 1 END'",
        "'if(', ' BETWEEN 1 AND 2, 1, 2)'",
        "nullif(, ', 1)'",
        "ks[, ]",
        "'(1 + ', ') * 1'",
        "'CASE ', ' WHEN 1 THEN 1 END'",
        "'CAST(', ' AS long)'"
    })
    void nestingWorksUpToItsLimit(String before, String after) {
        assertThat(Evaluation.of(before.repeat(Parser.DEEPEST) + "k" + after.repeat(Parser.DEEPEST), ROWS)
                        .values())
                .hasSize(Samples.SIZE);
        assertThat(Evaluation.of(before.repeat(Parser.DEEPEST + 1) + "k" + after.repeat(Parser.DEEPEST + 1), ROWS)
                        .mistakes())
                .singleElement()
                .asString()
                .contains("may not nest more than 32 deep");
        assertThat(Evaluation.of(before.repeat(Parser.DEEPEST) + "0 < k < 5" + after.repeat(Parser.DEEPEST), ROWS)
                        .mistakes())
                .singleElement()
                .asString()
                .contains("did not expect");
    }

    @ParameterizedTest
    @CsvSource({"'k + ', k", "'p OR ', p", "'NOT ', p", "'s || ', s"})
    void chainsWorkUpToTheirLimit(String link, String end) {
        assertThat(Evaluation.of(link.repeat(Parser.MOST_OPERATORS) + end, ROWS).values())
                .hasSize(Samples.SIZE);
        assertThat(Evaluation.of(link.repeat(Parser.MOST_OPERATORS + 1) + end, ROWS)
                        .mistakes())
                .singleElement()
                .asString()
                .contains("more than 500 operators");
    }

    @Test
    void aVariablesValueIsNotShown() {
        Mistakes mistakes = new Mistakes();
        for (String filled : List.of("s = hunter2", "s = 1 hunter2", "k = 'hunter2'", "s = 'hunter2")) {
            Scalar source = new Scalar(filled, "s = ${SECRET}", true, Path.of(""), new Place("flow.yaml", 1, 1, 13));
            Expressions.condition(source, Evaluation.input(ROWS, mistakes));
        }
        assertThat(Evaluation.found(mistakes))
                .hasSize(4)
                .noneMatch(mistake -> mistake.message().contains("hunter2"));
    }

    @Test
    void jumbledTokensGiveAValueOrAMistakeButNeverACrash() {
        List<String> pieces = List.of(
                ("k x s p t ks doc 1 2.5 'a' NULL true ( ( ) ) [ ] , + - * / = < || -> :: AND OR NOT IS IN LIKE ESCAPE BETWEEN CASE WHEN THEN ELSE END "
                                + "DISTINCT FROM AS long[] INTERVAL day FILTER(WHERE abs( coalesce( cast( extract( list_value( concat(")
                        .split(" ", -1));
        SplittableRandom random = new SplittableRandom(3);
        RandomSql valid = new RandomSql(4);
        Batch few = ROWS.slice(0, 5);
        int compiled = 0;
        for (int i = 0; i < Integer.getInteger("jumbles", 4000); i++) {
            List<String> words = new ArrayList<>(List.of(valid.next().ours().split("(?<=[ (])|(?=[),])", -1)));
            for (int change = random.nextInt(1, 3); change > 0; change--) {
                String piece = " " + pieces.get(random.nextInt(pieces.size())) + " ";
                int at = random.nextInt(words.size());
                words.set(at, random.nextBoolean() ? piece : piece + words.get(at));
            }
            String sql = String.join("", words);
            try {
                compiled += Evaluation.of(sql, few).mistakes().isEmpty() ? 1 : 0;
            } catch (RuntimeException e) {
                throw new AssertionError(sql, e);
            }
        }
        assertThat(compiled).isPositive();
    }
}
