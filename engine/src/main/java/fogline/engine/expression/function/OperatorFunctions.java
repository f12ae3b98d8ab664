package fogline.engine.expression.function;

import java.util.List;

/** The operators that work row by row, on remainders, times, text, JSON and arrays. */
final class OperatorFunctions {
    private OperatorFunctions() {}

    static void define(Definitions all) {

        all.add(
                "%(x: long, y: long) -> long",
                "The remainder, with the sign of the left side; NULL for zero.", NumberFunctions::remainder);
        all.add(
                "%(x: double, y: double) -> double",
                "The remainder, which may have a fraction.", NumberFunctions::remainder);
        all.add(
                "//(x: long, y: long) -> long",
                "Divides and drops the fraction; NULL for zero.",
                NumberFunctions::quotient);
        all.add(
                "^|**(x: double, y: double) -> double",
                "The left side to the power of the right.",
                NumberFunctions::power);
        defineForTime(all);
        all.add("||(a: string, b: string) -> string", "Joins two texts; NULL if either is.", TextFunctions::concat);
        all.add("||(a: array<T>, b: array<T>) -> array<T>", "Joins two arrays.", ArrayFunctions::concat);
        all.add("||(a: any, b: any) -> string", "Joins any other values as text.", TextFunctions::concat);
        all.addPrepared(
                "LIKE(text: string, pattern: string, escape?: string) -> boolean",
                "Whether the pattern fits all of the text. `%` is any run of characters and `_` is one; `ESCAPE '!'` makes `!%` a plain `%`.",
                preparation -> LikePattern.body(preparation, false));
        all.addPrepared(
                "ILIKE(text: string, pattern: string, escape?: string) -> boolean",
                "`LIKE` in any letter case.",
                preparation -> LikePattern.body(preparation, true));
        all.add(
                "[](array: array<T>, index: long) -> T",
                "An element, counting from 1, or from the end if negative.",
                ArrayFunctions::element);
        all.add("[](text: string, index: long) -> string", "A character, counted likewise.", TextFunctions::character);
        defineForJson(all, "->|[]", "json", "as JSON", false);
        defineForJson(all, "->>", "string", "as text", true);
    }

    private static void defineForTime(Definitions all) {
        Body sum = row -> row.give(Math.addExact(row.whole(0), row.whole(1)));
        Body difference = row -> row.give(Math.subtractExact(row.whole(0), row.whole(1)));
        all.add("+(time: timestamp, step: interval) -> timestamp", "A later time.", sum);
        all.add("+(step: interval, time: timestamp) -> timestamp", "A later time.", sum);
        all.add("-(time: timestamp, step: interval) -> timestamp", "An earlier time.", difference);
        all.add("-(end: timestamp, start: timestamp) -> interval", "The time between them.", difference);
        all.add(
                "+(time: timestamp, step: months) -> timestamp",
                "The same day of a later month, or else its last.",
                row -> row.give(Moments.plusMonths(row.whole(0), row.whole(1))));
        all.add(
                "-(time: timestamp, step: months) -> timestamp",
                "The same day of an earlier month, or else its last.",
                row -> row.give(Moments.plusMonths(row.whole(0), Math.negateExact(row.whole(1)))));
        all.add("+(a: interval, b: interval) -> interval", "The sum.", sum);
        all.add("-(a: interval, b: interval) -> interval", "The difference.", difference);
        all.add("-(step: interval) -> interval", "The negative.", row -> row.give(Math.negateExact(row.whole(0))));
        Body product = row -> row.give(Math.multiplyExact(row.whole(0), row.whole(1)));
        for (String span : List.of("interval", "months")) {
            all.add("*(times: long, step: " + span + ") -> " + span, "A multiple.", product);
            all.add("*(step: " + span + ", times: long) -> " + span, "A multiple.", product);
        }
        all.addPrepared(
                "AT TIME ZONE(time: timestamp, zone: string) -> timestamp",
                "What clocks in that zone showed at the time.",
                preparation -> TimeFunctions.local(preparation, 0, 1));
    }

    private static void defineForJson(Definitions all, String names, String result, String how, boolean asText) {
        all.addPrepared(
                names + "(value: json, path: string) -> " + result,
                "The part at a key or a path such as `'$.a[0].b'`, " + how + ".",
                preparation -> JsonFunctions.extract(preparation, asText));
        all.add(
                names + "(value: json, index: long) -> " + result,
                "An element, counting from 0, " + how + ".",
                row -> JsonFunctions.give(row, Json.element(row.text(0), row.whole(1)), asText));
    }
}
