package fogline.engine.format.csv;

import fogline.api.data.Names;
import fogline.api.option.Option;
import fogline.api.option.Scalar;
import fogline.api.option.Shape;
import fogline.api.option.Shapes;

/** The options of CSV. */
final class CsvOptions {
    private static final Shape<Character> MARK =
            Shapes.SCALAR.map(CsvOptions::mark).named("\".\" or \",\"");

    static final Option<Separator> SEPARATOR = Option.optional(
            "separator",
            Separator.SHAPE,
            "What stands between cells; `whitespace` is any run of spaces and tabs."
                    + " By default it is whichever of `,` `;` `|` and tab the header has.");

    static final Option<Character> DECIMAL = Option.optional(
            "decimal",
            MARK,
            "The decimal mark. By default it is a point, or either where cells are separated by `;`."
                    + " With a comma, a number that has a point is a reject, since the point may mark thousands."
                    + " With either, so is one such as `1.234`, unless its row or the first has one such as `21.5`.");

    static final Option<Boolean> HEADER = Option.withDefault(
            "header",
            Shapes.FLAG,
            "true",
            "Whether a line names the columns. If not, the fields are the first columns, in order.");

    static final Option<Boolean> QUOTES = Option.withDefault(
            "quotes",
            Shapes.FLAG,
            "true",
            "Whether a cell may be enclosed in quotes. If not, a quote is text and each line is a row, as in many tab-separated files of text.");
    static final Option<Separator> SEPARATOR_WRITTEN = Option.optional(
            "separator",
            Separator.SHAPE,
            "What stands between cells. By default it is a comma, or `;` with a decimal comma; in `tsv`, a tab.");

    static final Option<Character> DECIMAL_WRITTEN = Option.withDefault("decimal", MARK, ".", "The decimal mark.");

    static final Option<Boolean> HEADER_WRITTEN =
            Option.withDefault("header", Shapes.FLAG, "true", "Whether the first line names the columns.");

    static final Option<Boolean> VERBATIM = Option.withDefault(
            "verbatim",
            Shapes.FLAG,
            "false",
            "Writes a string that a spreadsheet would run as a formula as it is, with no apostrophe before it.");

    private CsvOptions() {}

    private static char mark(Scalar written) {
        return switch (Names.fold(written.text())) {
            case ".", "point" -> '.';
            case ",", "comma" -> ',';
            default -> throw written.mistake(written + " is not a decimal mark. Write \".\" or \",\", in quotes.");
        };
    }
}
