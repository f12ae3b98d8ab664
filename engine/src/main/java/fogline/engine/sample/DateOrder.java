package fogline.engine.sample;

import fogline.api.data.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Asks which number of a date is which, where several patterns read the same values. */
final class DateOrder {
    private static final Pattern BETWEEN_NUMBERS = Pattern.compile("\\D+");

    private DateOrder() {}

    /** @param fitting the patterns that read the values equally well, the plainest first */
    static Optional<Guess> question(List<String> fitting, List<String> values) {
        List<String> choices = new ArrayList<>();
        choice(fitting, "d[-/.]M[-/.].*", "day").ifPresent(choices::add);
        choice(fitting, "M[-/.]d.*", "month").ifPresent(choices::add);
        // In a series, the day changes more often than the year.
        choice(fitting, "yy[-/]M.*", "year")
                .filter(year -> spread(values, 0) <= spread(values, 2))
                .ifPresent(choices::add);
        if (choices.size() < 2) {
            return Optional.empty();
        }
        Guess text = Guess.of(Type.STRING, values.size())
                .withNote(
                        "The date order is ambiguous: which number of " + Yaml.excerpt(values.get(0)) + " is the day?")
                .withNote("It is kept as text until you choose. Make the type timestamp, and add one of these:");
        for (String choice : choices) {
            text = text.withNote(choice);
        }
        return Optional.of(text);
    }

    private static Optional<String> choice(List<String> fitting, String form, String first) {
        return fitting.stream()
                .filter(pattern -> pattern.matches(form))
                .findFirst()
                .map(pattern -> "  pattern: " + Yaml.value(pattern) + "  (" + first + " first)");
    }

    /** How many different numbers stand in this place. */
    private static long spread(List<String> values, int place) {
        return values.stream()
                .flatMap(value ->
                        BETWEEN_NUMBERS.splitAsStream(value).skip(place).limit(1))
                .distinct()
                .count();
    }
}
