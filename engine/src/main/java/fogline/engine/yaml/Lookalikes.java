package fogline.engine.yaml;

import fogline.api.option.Scalar;
import org.jspecify.annotations.Nullable;

/** Finds what YAML reads otherwise than it looks: the spaces and quotes of word processors, and decimal commas. */
public final class Lookalikes {
    static final char NO_BREAK = '\u00A0';
    static final String NO_BREAK_ADVICE =
            "this line has a no-break space, which YAML takes for text. Type an ordinary space in its place.";

    private static final String CURLY_QUOTES = "“”„‘’‚";

    private Lookalikes() {}

    /** What is wrong with a value or a name that has no quotes; null if nothing is. */
    public static @Nullable String adviceOn(String plain) {
        if (plain.isEmpty()) {
            return null;
        }
        char first = plain.charAt(0);
        char last = plain.charAt(plain.length() - 1);
        if (first == NO_BREAK || last == NO_BREAK || startsWithNameOrDash(plain)) {
            return NO_BREAK_ADVICE;
        }
        // A comma between curly quotes ends the value early, and so leaves the quote alone.
        return isCurly(first) && (isCurly(last) || plain.chars().skip(1).noneMatch(Lookalikes::isCurly))
                ? "YAML takes curly quotes for text. Type \" or ' in their place, or around them if they are meant."
                : null;
    }

    /** Whether two values are the halves of one number, as in <code>{wait: 2,5s}</code> or {@code [-99,9]}. */
    public static boolean isCutNumber(Scalar before, Scalar after) {
        return before.plain()
                && after.place().line() == before.place().line()
                && after.place().column()
                        == before.place().column() + before.place().length() + 1
                && (before.written() + "," + after.written()).matches("-?\\d+,\\d.*");
    }

    private static boolean startsWithNameOrDash(String plain) {
        int space = plain.indexOf(NO_BREAK);
        return space > 0 && plain.substring(0, space).matches("[\\w.-]+:|-");
    }

    private static boolean isCurly(int character) {
        return CURLY_QUOTES.indexOf(character) >= 0;
    }
}
