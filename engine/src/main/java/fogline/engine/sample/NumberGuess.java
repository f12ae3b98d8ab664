package fogline.engine.sample;

import fogline.api.data.Type;
import fogline.engine.format.csv.DecimalMark;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells whether values are numbers, and of which type. */
final class NumberGuess {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++[.,]?\\d*+|[.,]\\d++)([eE][-+]?\\d{1,3})?");
    private static final Pattern GROUPED = Pattern.compile("[-+]?\\d{1,3}([.,'\\h]\\d{3}){1,6}([.,]\\d+)?");
    private static final Pattern WHOLE = Pattern.compile("[-+]?\\d+");
    private static final Pattern ZERO_PADDED = Pattern.compile("0\\d+");

    /** What loggers commonly write when a sensor gives no reading. */
    private static final List<String> STAND_INS =
            List.of("-99", "-99.9", "-127", "-200", "-999", "-999.9", "-9999", "-32768");

    private NumberGuess() {}

    /** Whether it is a number with either decimal mark. */
    static boolean looksLikeOne(String text) {
        return NUMBER.matcher(text).matches();
    }

    static Optional<Guess> of(String name, List<String> values, DecimalMark mark) {
        List<String> numbers = new ArrayList<>();
        List<String> misfits = new ArrayList<>();
        for (String value : values) {
            if (looksLikeOne(value) && mark.suits(value)) {
                numbers.add(value.replace(',', '.'));
            } else {
                misfits.add(value);
            }
        }
        if (misfits.isEmpty() || (Guess.tolerates(misfits.size(), values.size()) && !NameHints.suggestsLabel(name))) {
            return Optional.of(TimeGuess.ofCounts(name, numbers).orElseGet(() -> typeOf(name, numbers)))
                    .map(guess -> guess.type().equals(Type.STRING) ? guess : guess.despite(misfits));
        }
        boolean otherMarks =
                misfits.stream().allMatch(GROUPED.asMatchPredicate().or(NumberGuess::looksLikeOne));
        String cause = otherMarks
                ? " has a thousands separator or another decimal mark. Save the file without separators, or set decimal."
                : " is not a number.";
        return otherMarks || numbers.size() > misfits.size()
                ? Optional.of(Guess.of(Type.STRING, values.size())
                        .withNote("Kept as text, since " + Yaml.excerpt(misfits.get(0)) + cause))
                : Optional.empty();
    }

    private static Guess typeOf(String name, List<String> numbers) {
        Guess text = Guess.of(Type.STRING, numbers.size());
        if (!numbers.stream().allMatch(WHOLE.asMatchPredicate())) {
            return NameHints.suggestsLabel(name)
                    ? text
                    : withAdvice(name, Guess.of(Type.DOUBLE, numbers.size()), numbers);
        } else if (!numbers.stream().allMatch(NumberGuess::fitsLong)) {
            return text.withNote("Kept as text, since it has too many digits for a long.");
        }
        Guess whole = withAdvice(name, Guess.of(Type.LONG, numbers.size()), numbers);
        if (numbers.stream().anyMatch(ZERO_PADDED.asMatchPredicate()) && !NameHints.isUnnamed(name)) {
            return NameHints.suggestsLabel(name)
                    ? text
                    : whole.withNote("If the zeros in front matter, make this a string.");
        }
        return whole;
    }

    private static boolean fitsLong(String whole) {
        try {
            Long.parseLong(whole);
            return true;
        } catch (NumberFormatException tooLarge) {
            return false;
        }
    }

    /** Only the user can know these, so they are notes and change nothing. */
    private static Guess withAdvice(String name, Guess guess, List<String> numbers) {
        double[] sorted =
                numbers.stream().mapToDouble(Double::parseDouble).sorted().toArray();
        double least = sorted[0];
        int count = (int) Arrays.stream(sorted).filter(value -> value == least).count();
        boolean apart = count < sorted.length && sorted[count] > least / 2;
        for (String standIn : STAND_INS) {
            if (apart && Double.parseDouble(standIn) == least) {
                return guess.withNote("If " + standIn + " means no reading (" + count + " of " + sorted.length
                        + "), add nulls: [\"" + standIn + "\"].");
            }
        }
        boolean serialDays = NameHints.suggestsTime(name) && least > 30_000 && sorted[sorted.length - 1] < 60_000;
        return serialDays
                ? guess.withNote(
                        "These may be a spreadsheet's day numbers. If so, format the column as dates and save it again.")
                : guess;
    }
}
