package fogline.engine.expression;

import fogline.engine.expression.function.Definition;
import fogline.engine.expression.function.Family;
import fogline.engine.expression.function.Signature;
import fogline.engine.expression.syntax.Parser;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Everything that an expression can hold, for the reference page. All help is Markdown, and may hold {@code |}. */
public final class ExpressionReference {
    /** What holds for all expressions. */
    public static final String INTRODUCTION = """
            Expressions are SQL, with DuckDB's function names. Text goes in `'single quotes'`, and a field name with \
            spaces or marks in `"double quotes"`. YAML takes off one pair of quotes, so a lone text is written `"'ok'"`. \
            `payload.power` is a part of the `json` field `payload`.

            Unless it says otherwise, a function of NULL is NULL. A `long` serves as a `double`, and a text literal as a \
            `timestamp` or an interval. Dividing by zero gives NULL. An overflow, a result that is no finite number, or a \
            failed `CAST` rejects the record, but not if it lies in a part of `CASE`, `AND`, `OR` or `coalesce` that the \
            record does not reach.

            Brackets may nest %d deep, and an expression may have %d operators and calls. Below, `T` is any one type, `?` \
            marks an argument that may be left out, and `...` one that may repeat.""".formatted(Parser.DEEPEST, Parser.MOST_OPERATORS);

    /** Entries under a heading. */
    public record Section(String title, List<Entry> entries) {}

    /** One form of an operator or function, and the type that it gives. */
    public record Entry(String usage, String result, String help) {}

    private ExpressionReference() {}

    public static List<Section> sections() {
        List<Entry> special = Arrays.stream(SpecialForm.values())
                .map(form -> entry(form.signature(), form.help()))
                .toList();
        List<Section> sections = new ArrayList<>(List.of(
                new Section("Basics", Stream.concat(basics(), special.stream()).toList())));
        for (Family family : Family.values()) {
            sections.add(new Section(
                    family.title(),
                    family.definitions().stream()
                            .map(each -> entry(each.signature(), each.help()))
                            .toList()));
        }
        return sections;
    }

    static Stream<Signature> signatures() {
        return Stream.concat(
                Arrays.stream(SpecialForm.values()).map(SpecialForm::signature),
                Arrays.stream(Family.values())
                        .flatMap(family -> family.definitions().stream())
                        .map(Definition::signature));
    }

    private static Stream<Entry> basics() {
        return Stream.of(
                new Entry("a + b, a - b, a * b, -a", "long or double", "A `long` unless a `double` takes part."),
                new Entry("a / b", "double", "NULL if `b` is zero."),
                new Entry(
                        "a = b, a <> b, a < b, a <= b, a > b, a >= b",
                        "boolean",
                        "NULL if either side is. Also `==` and `!=`."),
                new Entry("a AND b, a OR b, NOT a", "boolean", "NULL means unknown, so `NULL AND false` is false."),
                new Entry("a IS [NOT] NULL, a IS [NOT] TRUE, a IS [NOT] FALSE", "boolean", "Never NULL."),
                new Entry("a IS [NOT] DISTINCT FROM b", "boolean", "`<>`, with NULL as a value like any other."),
                new Entry("a [NOT] IN (b, c)", "boolean", "Whether `a` equals any of them."),
                new Entry("a [NOT] BETWEEN low AND high", "boolean", "Both ends count."),
                new Entry(
                        "CASE [a] WHEN b THEN c [ELSE d] END",
                        "T",
                        "The value after the first `WHEN` that is true, or that equals `a`."),
                new Entry(
                        "CAST(a AS type), a::type",
                        "type",
                        "Converts to a field type, its SQL name, or `date` (the start of the day). A `double` rounds to the nearest `long`, halves to the even one."),
                new Entry("TRY_CAST(a AS type)", "type", "NULL where `CAST` would reject the record."),
                new Entry("TIMESTAMP '2025-03-01 08:00:00'", "timestamp", "ISO 8601, in UTC unless it has an offset."),
                new Entry(
                        "INTERVAL 5 MINUTE, INTERVAL '1 hour 30 minutes'",
                        "interval",
                        "A length of time; in months, quarters or years its type is `months`. No field can hold one: use `epoch`."));
    }

    private static Entry entry(Signature signature, String help) {
        String aliases =
                signature.names().stream().skip(1).map(name -> "`" + name + "`").collect(Collectors.joining(", "));
        return new Entry(
                signature.usage(), signature.result(), aliases.isEmpty() ? help : help + " Also " + aliases + ".");
    }
}
