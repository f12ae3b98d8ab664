package fogline.analytics.labelled;

import static java.util.Objects.requireNonNull;

import fogline.analytics.learning.Learner;
import fogline.api.data.Names;
import fogline.engine.sample.TextTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which columns of a file hold the text and the label. */
record Columns(int text, int label) {
    private static final int ROWS_COMPARED = 5000;
    private static final Pattern LETTER = Pattern.compile("[\\p{L}\\p{So}]");
    private static final Pattern PROSE =
            Pattern.compile("\\p{L}\\S{0,40}\\s\\S{0,40}\\p{L}|\\p{IsIdeographic}|[\\p{IsThai}\\p{IsHiragana}]");

    /** The first name of each list outdoes the others. */
    private static final List<String> TEXT_NAMES = List.of(
            "text", "body", "comment", "content", "description", "message", "post", "review", "sentence", "tweet");

    private static final List<String> LABEL_NAMES = List.of(
            "label", "category", "class", "intent", "labels", "polarity", "sentiment", "tag", "target", "topic");

    /** Whether a cell with this text is most likely the name of either column. */
    static boolean isLikelyName(String cell, Reading reading) {
        return Stream.of(TEXT_NAMES.stream(), LABEL_NAMES.stream(), reading.text().stream(), reading.label().stream())
                .flatMap(names -> names)
                .anyMatch(name -> !isNumber(name) && Names.fold(name).equals(Names.fold(cell)));
    }

    /** Takes the user's word, then the columns' names, and then their values, as long as just one column fits. */
    static Columns of(TextTable table, Reading reading) throws IOException {
        List<Integer> open =
                new ArrayList<>(IntStream.range(0, table.names().size()).boxed().toList());
        Optional<Integer> givenText = given(table, "--text", reading.text());
        Optional<Integer> givenLabel = given(table, "--label", reading.label());
        if (givenText.isPresent() && givenText.equals(givenLabel)) {
            throw new IOException("--text and --label name the same column of " + table.file() + ".");
        }
        givenText.ifPresent(open::remove);
        givenLabel.ifPresent(open::remove);
        Optional<Integer> text = givenText.or(() -> byName(table, open, TEXT_NAMES));
        Optional<Integer> label = givenLabel.or(() -> byName(table, open, LABEL_NAMES));
        if (text.isPresent() && label.isPresent()) {
            return new Columns(text.get(), label.get());
        }
        text.ifPresent(open::remove);
        label.ifPresent(open::remove);
        return byValues(table, open, text, label);
    }

    private static Columns byValues(
            TextTable table, List<Integer> open, Optional<Integer> knownText, Optional<Integer> knownLabel)
            throws IOException {
        Map<Integer, Values> values = firstValues(table, open);
        List<Integer> filled = open.stream().filter(values::containsKey).toList();
        Function<Predicate<Values>, Optional<Integer>> onlyOneThat =
                test -> only(filled.stream().filter(column -> test.test(requireNonNull(values.get(column)))));
        Optional<Integer> text = knownText.or(() -> onlyOneThat.apply(Values::mayBeTexts));
        Optional<Integer> label = knownLabel.or(() -> onlyOneThat.apply(Values::mayBeLabels));
        // Once either is known, a single column that is left must be the other.
        List<Integer> left = new ArrayList<>(filled);
        text.ifPresent(left::remove);
        label.ifPresent(left::remove);
        if (left.size() == 1
                && text.isPresent() != label.isPresent()
                && (text.isPresent() || requireNonNull(values.get(left.get(0))).mostlyHave(LETTER))) {
            return new Columns(text.orElse(left.get(0)), label.orElse(left.get(0)));
        } else if (text.isPresent() && label.isPresent()) {
            return new Columns(text.get(), label.get());
        }
        String ask = text.isPresent()
                ? "the label. Name it with --label"
                : label.isPresent()
                        ? "the text. Name it with --text"
                        : "the text and which the label. Name them with --text and --label";
        throw new IOException(
                table.file() + ": it is not plain which column holds " + ask + ". " + Names.hint("", table.names()));
    }

    private static Optional<Integer> given(TextTable table, String option, Optional<String> given) throws IOException {
        if (given.isEmpty()) {
            return Optional.empty();
        }
        String name = given.get();
        int column = table.indexOf(name) < 0 && isNumber(name) ? Integer.parseInt(name) - 1 : table.indexOf(name);
        if (column < 0 || column >= table.names().size()) {
            throw new IOException(option + ": " + table.file() + " has no column of single values called \"" + name
                    + "\". " + Names.hint(name, table.names()));
        }
        return Optional.of(column);
    }

    private static Optional<Integer> byName(TextTable table, List<Integer> open, List<String> names) {
        Function<Integer, String> name = column -> Names.fold(table.names().get(column));
        return only(open.stream().filter(column -> name.apply(column).equals(names.get(0))))
                .or(() -> only(open.stream().filter(column -> names.contains(name.apply(column)))));
    }

    /** It leaves out the columns that have none. */
    private static Map<Integer, Values> firstValues(TextTable table, List<Integer> columns) throws IOException {
        Map<Integer, Values> values = new HashMap<>();
        for (List<String> row : table.firstRows(columns, ROWS_COMPARED)) {
            for (int index = 0; index < columns.size(); index++) {
                if (!row.get(index).isBlank()) {
                    values.computeIfAbsent(columns.get(index), column -> new Values(new ArrayList<>()))
                            .all()
                            .add(row.get(index));
                }
            }
        }
        return values;
    }

    private static Optional<Integer> only(Stream<Integer> columns) {
        List<Integer> found = columns.toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    private static boolean isNumber(String name) {
        return name.matches("\\d{1,6}");
    }

    private record Values(List<String> all) {
        /** A file may be sorted by label, so a single value will do. */
        boolean mayBeLabels() {
            long different = all.stream().map(Labels::key).distinct().count();
            return different <= Learner.MOST_LABELS && 2 * different <= all.size();
        }

        boolean mayBeTexts() {
            return !mayBeLabels() && mostlyHave(PROSE);
        }

        boolean mostlyHave(Pattern pattern) {
            return 2 * all.stream().filter(pattern.asPredicate()).count() > all.size();
        }
    }
}
