package fogline.engine.sample;

import fogline.api.data.Names;
import fogline.api.data.Type;
import fogline.engine.format.csv.DecimalMark;
import fogline.engine.text.Typography;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Guesses a field's type from the text of its values. */
final class TypeGuess {
    /** What programs write for no value, whatever the type. */
    private static final Set<String> MISSING =
            Set.of("NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "null", "\\N");

    /** What also means no value among numbers and times, in any letter case. */
    private static final Set<String> NO_VALUE = Set.of(
            "na", "n/a", "#n/a", "<na>", "#nv", "n.a.", "nan", "-nan", "null", "none", "nil", "missing", "\\n", "?",
            ".", "-", "--", "---", "–", "—");

    private static final Set<Set<String>> SWITCHES =
            Set.of(Set.of("yes", "no"), Set.of("on", "off"), Set.of("y", "n"), Set.of("t", "f"));

    private TypeGuess() {}

    static boolean meansNoValue(String text) {
        String folded = Names.fold(Typography.plain(text));
        return folded.isEmpty() || NO_VALUE.contains(folded);
    }

    /** For text that may stand for any type, as in CSV. */
    static Guess ofCells(String name, List<String> texts, DecimalMark mark) {
        Guess guess = of(
                texts,
                values -> asBoolean(values)
                        .or(() -> TimeGuess.of(name, values))
                        .or(() -> NumberGuess.of(name, values, mark))
                        .or(() -> TimeGuess.ofUnknownForm(name, values)));
        // Among codes of two letters, NA is Namibia or North America.
        boolean areCodes =
                guess.present() > 0 && texts.stream().allMatch(text -> meansNoValue(text) || text.matches("[A-Z]{2}"));
        return withNulls(guess, texts, text -> MISSING.contains(text) && !(areCodes && text.equals("NA")));
    }

    /** For text that its writer marked as text, as in JSON. */
    static Guess ofStrings(String name, List<String> texts) {
        return withNulls(
                of(texts, values -> TimeGuess.of(name, values).or(() -> TimeGuess.ofCounts(name, values))),
                texts,
                text -> false);
    }

    private static Guess of(List<String> texts, Function<List<String>, Optional<Guess>> attempt) {
        List<String> values = texts.stream()
                .filter(text -> !meansNoValue(text))
                .map(text -> Typography.plain(text).strip())
                .toList();
        return values.isEmpty()
                ? Guess.of(Type.STRING, 0).withNote("The sample has no value for this field, so check its type.")
                : attempt.apply(values).orElse(Guess.of(Type.STRING, values.size()));
    }

    /** @param isMissingText whether a word for no value is also that in a field of text, where it could be a label */
    private static Guess withNulls(Guess guess, List<String> texts, Predicate<String> isMissingText) {
        boolean isText = guess.type().equals(Type.STRING) && !guess.isUndecided();
        List<String> nulls = texts.stream()
                .filter(TypeGuess::meansNoValue)
                .map(text -> Typography.plain(text).strip())
                .filter(text -> !text.isEmpty() && (!isText || isMissingText.test(text)))
                .distinct()
                .toList();
        return nulls.isEmpty() ? guess : guess.withOption("nulls: " + Yaml.list(nulls));
    }

    private static Optional<Guess> asBoolean(List<String> values) {
        if (SWITCHES.contains(
                values.stream().map(Names::fold).distinct().limit(3).collect(Collectors.toSet()))) {
            return Optional.of(Guess.of(Type.BOOLEAN, values.size()));
        }
        List<String> misfits = values.stream()
                .filter(value -> !value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false"))
                .toList();
        return Guess.tolerates(misfits.size(), values.size())
                ? Optional.of(
                        Guess.of(Type.BOOLEAN, values.size() - misfits.size()).despite(misfits))
                : Optional.empty();
    }
}
