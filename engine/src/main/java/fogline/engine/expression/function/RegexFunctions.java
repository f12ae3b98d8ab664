package fogline.engine.expression.function;

import java.util.function.BiConsumer;
import java.util.function.Function;

/** Functions of regular expressions. */
final class RegexFunctions {
    private RegexFunctions() {}

    static void define(Definitions all) {
        all.addPrepared(
                "regexp_matches(text: string, pattern: string, options?: string) -> boolean",
                "Whether the pattern, in RE2 syntax, occurs in the text. The options are `i` (any case), `s` (`.` matches a line break) and `l` (literal). Written out, counted repeats may add a million characters.",
                with(2, (row, regex) -> row.give(regex.occursIn(row.text(0)))));
        all.addPrepared(
                "regexp_full_match(text: string, pattern: string, options?: string) -> boolean",
                "Whether the pattern fits all of the text.",
                with(2, (row, regex) -> row.give(regex.matches(row.text(0)))));
        all.addPrepared(
                "regexp_extract(text: string, pattern: string, group?: long, options?: string) -> string",
                "The first match, or this group of it; empty if there is none.",
                with(3, (row, regex) -> row.give(regex.extract(row.text(0), row.wholeOr(2, 0)))));
        all.addPrepared(
                "regexp_extract_all(text: string, pattern: string, group?: long, options?: string) -> array<string>",
                "Every match, or this group of each.",
                with(3, (row, regex) -> row.giveAll(regex.extractAll(row.text(0), row.wholeOr(2, 0)))));
        all.addPrepared(
                "regexp_replace(text: string, pattern: string, replacement: string, options?: string) -> string",
                "Replaces the first match, or all with the option `g`. `\\1` stands for the first group.",
                with(3, (row, regex) -> row.give(regex.replace(row.text(0), row.text(2)))));
        all.addPrepared(
                "regexp_split_to_array|string_split_regex(text: string, pattern: string, options?: string) -> array<string>",
                "The parts between matches.",
                with(2, (row, regex) -> row.giveAll(regex.split(row.text(0)))));
    }

    private static Function<Preparation, Body> with(int optionsArgument, BiConsumer<Row, Regex> work) {
        return preparation -> {
            String options = preparation.readConstant(optionsArgument, Regex::checkOptions);
            Function<Row, Regex> regex = preparation.read(1, pattern -> new Regex(pattern, options));
            return row -> work.accept(row, regex.apply(row));
        };
    }
}
