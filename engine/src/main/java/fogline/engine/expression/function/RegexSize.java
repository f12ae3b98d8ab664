package fogline.engine.expression.function;

import fogline.engine.value.BadValue;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Bounds counted repeats. RE2/J writes them out without a limit, so three nested ones can fill the memory. */
final class RegexSize {
    private static final int MOST_ADDED = 1_000_000;

    /** A count, something that a later count reaches past, quoted text, an escape, a class or any other character. */
    private static final Pattern TOKEN = Pattern.compile(
            "\\{(?:\\d{1,4},)?(\\d{1,4}),?}|([?*+]|\\(\\?[a-zU-]*+\\)|\\\\Q\\\\E)"
                    + "|\\\\Q.*?(?:\\\\E|\\z)|\\\\[pPx]\\{[^}]*+}?|\\\\."
                    + "|\\[\\^?]?(?:\\[:\\^?\\w+:]|\\\\.|[^]])*+]?|.",
            Pattern.DOTALL);

    private RegexSize() {}

    /** Leaves all faults of syntax to the library. */
    static void check(String regex) {
        Deque<Long> groupStarts = new ArrayDeque<>();
        long size = 0;
        long operand = 0;
        for (Matcher token = TOKEN.matcher(regex); token.find(); ) {
            String text = token.group();
            if (token.group(1) != null) {
                long repeated = operand * Math.max(1, Integer.parseInt(token.group(1)));
                size += repeated - operand;
                operand = repeated;
            } else if (text.equals("(")) {
                groupStarts.push(size++);
            } else if (text.equals(")") && !groupStarts.isEmpty()) {
                operand = size - groupStarts.pop();
            } else if (token.group(2) == null) {
                operand = text.startsWith("\\Q") ? text.length() : 1;
                size += operand;
            }
            if (size > regex.length() + MOST_ADDED) {
                throw BadValue.of(regex, "has counted repeats that make it over " + MOST_ADDED + " characters long");
            }
        }
    }
}
