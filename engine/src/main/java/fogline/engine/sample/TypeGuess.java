package fogline.engine.sample;

import fogline.api.data.Names;
import fogline.api.data.Type;
import fogline.engine.format.csv.DecimalMark;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Guesses a field's type from the text of its values. */
final class TypeGuess {
    private static final Set<String> NO_VALUE =
            Set.of("na", "n/a", "#n/a", "n.a.", "nan", "null", "none", "nil", "\\n", "?", "-", "--");

    private TypeGuess() {}

    static boolean meansNoValue(String text) {
        return text.isBlank() || NO_VALUE.contains(Names.fold(text));
    }

    /** For text that may stand for any type, as in CSV. */
    static Guess ofCells(String name, List<String> texts, DecimalMark mark) {
        return of(
                texts,
                values -> asBoolean(values)
                        .or(() -> TimeGuess.of(name, values))
                        .or(() -> NumberGuess.of(name, values, mark)));
    }

    /** For text that its writer marked as text, as in JSON. */
    static Guess ofStrings(String name, List<String> texts) {
        return of(texts, values -> TimeGuess.of(name, values).or(() -> TimeGuess.ofCounts(name, values)));
    }

    private static Guess of(List<String> texts, Function<List<String>, Optional<Guess>> attempt) {
        List<String> values = texts.stream()
                .filter(text -> !meansNoValue(text))
                .map(String::strip)
                .toList();
        Guess guess = (values.isEmpty() ? Optional.<Guess>empty() : attempt.apply(values))
                .orElse(Guess.of(Type.STRING, values.size()));
        List<String> nulls = texts.stream()
                .filter(text -> !text.isBlank() && meansNoValue(text))
                .map(String::strip)
                .distinct()
                .toList();
        if (values.isEmpty()) {
            return guess.withNote("The sample has no value for this field, so check its type.");
        }
        return nulls.isEmpty() || guess.type().equals(Type.STRING)
                ? guess
                : guess.withOption("nulls: " + Yaml.list(nulls));
    }

    private static Optional<Guess> asBoolean(List<String> values) {
        List<String> misfits = values.stream()
                .filter(value -> !value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false"))
                .toList();
        return Guess.tolerates(misfits.size(), values.size())
                ? Optional.of(
                        Guess.of(Type.BOOLEAN, values.size() - misfits.size()).despite(misfits))
                : Optional.empty();
    }
}
