package fogline.engine.sample;

import fogline.api.data.Names;
import fogline.api.data.Type;
import fogline.engine.format.csv.DecimalMark;
import fogline.engine.format.csv.Separator;
import fogline.engine.text.Typography;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sketches the reading of a CSV sample. */
final class TableSketch {
    private static final Pattern TIME_OF_DAY =
            Pattern.compile("(?i)\\d\\d?(:\\d\\d(:\\d\\d([.,]\\d+)?)?|\\.\\d\\d\\.\\d\\d)( [ap]m)?");
    private static final Pattern MAY_BE_THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");

    private final Separator separator;
    private final Table table;
    private final DecimalMark mark;

    TableSketch(Grid grid) {
        separator = grid.separator();
        table = Table.of(grid);
        mark = decimalMark();
    }

    Sketch sketch() {
        List<FieldSketch> fields = new ArrayList<>();
        for (int column = 0; column < table.names().size(); column++) {
            String name = table.names().get(column);
            List<String> values = table.column(column);
            Optional<FieldSketch> joined = joinedWithNext(column, fields);
            if (joined.isPresent()) {
                fields.add(joined.get());
                column++;
            } else if (!table.hasHeader()
                    || !NameHints.isUnnamed(name)
                    || !values.stream().allMatch(String::isEmpty)) {
                fields.add(new FieldSketch(name, List.of(name), guess(name, values)));
            }
        }
        List<String> doubts =
                Stream.concat(table.doubts().stream(), spill().stream()).toList();
        return new Sketch("csv", options(), fields, table.rows().size(), doubts);
    }

    /** Asks about digits that stand behind a whole number, in a column with no name after the last that has one. */
    private Optional<String> spill() {
        int last = table.names().size() - 1;
        while (last >= 0 && NameHints.isUnnamed(table.names().get(last))) {
            last--;
        }
        int named = last;
        if (!separator.equals(Separator.COMMA)
                || named < 0
                || named + 1 == table.names().size()) {
            return Optional.empty();
        }
        return table.rows().stream()
                .map(row -> row.get(named) + "," + row.get(named + 1))
                .filter(DecimalMark::hasComma)
                .findFirst()
                .map(both -> Yaml.excerpt(both) + " runs into a column with no name, and is read as two values."
                        + " If it is one number, save the file with semicolons.");
    }

    /** A value such as 1,234 is no evidence, except where the separator makes a decimal comma usual. */
    private DecimalMark decimalMark() {
        List<String> fractions = fractions(table.rows().stream().flatMap(List::stream));
        List<String> clear = fractions.stream()
                .filter(MAY_BE_THOUSANDS.asMatchPredicate().negate())
                .toList();
        boolean semicolons = separator.equals(Separator.SEMICOLON);
        List<String> evidence = clear.isEmpty() && semicolons ? fractions : clear;
        long commas = evidence.stream().filter(cell -> cell.contains(",")).count();
        boolean showsPoints = commas == 0 && !clear.isEmpty();
        if (semicolons && !showsPoints && (evidence.isEmpty() || commas < evidence.size())) {
            return DecimalMark.EITHER;
        }
        return 2 * commas > evidence.size() ? DecimalMark.COMMA : DecimalMark.POINT;
    }

    private Guess guess(String name, List<String> values) {
        Guess guess = TypeGuess.ofCells(name, values, mark);
        List<String> fractions = fractions(values.stream());
        boolean doubtful = mark != DecimalMark.POINT
                && guess.type().equals(Type.DOUBLE)
                && !fractions.isEmpty()
                && fractions.stream().allMatch(MAY_BE_THOUSANDS.asMatchPredicate());
        return doubtful
                ? guess.withNote(Yaml.excerpt(fractions.get(0))
                        + " is read as a fraction. If that is a thousands separator, save the file without them.")
                : guess;
    }

    private static List<String> fractions(Stream<String> cells) {
        return cells.map(cell -> Typography.plain(cell).strip())
                .filter(cell -> (cell.contains(",") || cell.contains(".")) && NumberGuess.looksLikeOne(cell))
                .toList();
    }

    private List<String> options() {
        List<String> options = new ArrayList<>();
        if (!table.hasHeader()) {
            options.add(Yaml.comment(
                    "No line names the columns, so the fields are read in order. Give them your own names."));
            options.add("header: false");
        }
        if (!table.hasHeader() || separator.equals(Separator.WHITESPACE)) {
            options.add("separator: " + Yaml.value(separator.toString()));
        }
        if (mark == DecimalMark.COMMA) {
            options.add("decimal: \",\"");
        } else if (mark == DecimalMark.POINT && separator.equals(Separator.SEMICOLON)) {
            options.add("decimal: \".\"");
        }
        return options;
    }

    /** One timestamp for a date and a time of day that stand side by side, in either order. */
    private Optional<FieldSketch> joinedWithNext(int column, List<FieldSketch> earlier) {
        if (column + 1 == table.names().size()) {
            return Optional.empty();
        }
        // Without a header, columns are read in the order of their mention, so the date must be first.
        Optional<FieldSketch> joined = joined(column, column + 1, earlier);
        return joined.isEmpty() && table.hasHeader() ? joined(column + 1, column, earlier) : joined;
    }

    private Optional<FieldSketch> joined(int date, int time, List<FieldSketch> earlier) {
        if (table.column(time).stream().limit(10).noneMatch(TIME_OF_DAY.asMatchPredicate())) {
            return Optional.empty();
        }
        List<String> values = table.rows().stream()
                .map(row -> (row.get(date) + " " + row.get(time)).strip())
                .filter(value -> !value.isEmpty())
                .toList();
        List<String> from = List.of(table.names().get(date), table.names().get(time));
        List<String> taken = Stream.concat(
                        table.names().stream(), earlier.stream().map(FieldSketch::name))
                .toList();
        String name = Names.indexOf(taken, "timestamp") < 0 ? "timestamp" : String.join("_", from);
        return TimeGuess.of(name, values).map(guess -> new FieldSketch(name, from, guess));
    }
}
