package fogline.engine.expression.function;

import fogline.engine.value.BadValue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/** Work on strings in which a character is a code point, and positions count from 1. */
final class Texts {
    /** The most characters that padding or repeating may make, so that one bad number cannot fill the memory. */
    static final int LONGEST_MADE = 65_536;

    private Texts() {}

    static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    static String map(String text, IntUnaryOperator change) {
        StringBuilder changed = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); ) {
            int character = text.codePointAt(at);
            changed.appendCodePoint(change.applyAsInt(character));
            at += Character.charCount(character);
        }
        return changed.toString();
    }

    /** Those of the characters from {@code from} up to {@code to}, counted from 0, that exist. */
    static String slice(String text, long from, long to) {
        int length = length(text);
        int first = (int) Math.max(0, Math.min(from, length));
        int last = (int) Math.max(first, Math.min(to, length));
        return text.substring(text.offsetByCodePoints(0, first), text.offsetByCodePoints(0, last));
    }

    static String substring(String text, long start, long count) {
        long from = start < 0 ? length(text) + start : start - 1;
        long to = Math.addExact(from, count);
        return slice(text, Math.min(from, to), Math.max(from, to));
    }

    static String left(String text, long count) {
        return slice(text, 0, count < 0 ? length(text) + count : count);
    }

    static String right(String text, long count) {
        return slice(text, count < 0 ? Math.negateExact(count) : length(text) - count, Long.MAX_VALUE);
    }

    static String trim(String text, IntPredicate unwanted, boolean start, boolean end) {
        int from = 0;
        int to = text.length();
        while (start && from < to && unwanted.test(text.codePointAt(from))) {
            from = text.offsetByCodePoints(from, 1);
        }
        while (end && from < to && unwanted.test(text.codePointBefore(to))) {
            to = text.offsetByCodePoints(to, -1);
        }
        return text.substring(from, to);
    }

    static String pad(String text, long length, String filler, boolean before) {
        String kept = slice(text, 0, length);
        long missing = Math.max(0, length) - length(kept);
        if (missing == 0) {
            return kept;
        }
        if (filler.isEmpty()) {
            throw BadValue.of(text, "cannot be padded with an empty string");
        }
        int each = length(filler);
        String padding = repeat(filler, missing / each) + slice(filler, 0, missing % each);
        return before ? padding + kept : kept + padding;
    }

    static String repeat(String text, long times) {
        if (text.isEmpty() || times <= 0) {
            return "";
        }
        if (times > LONGEST_MADE / length(text)) {
            throw BadValue.of(
                    text, "repeated " + times + " times is longer than the limit of " + LONGEST_MADE + " characters");
        }
        return text.repeat((int) times);
    }

    /** An empty separator splits between all characters. */
    static List<String> split(String text, String separator) {
        if (separator.isEmpty() && !text.isEmpty()) {
            return text.codePoints().mapToObj(Character::toString).toList();
        }
        List<String> parts = new ArrayList<>();
        int from = 0;
        for (int at = text.indexOf(separator); at >= 0 && from < text.length(); at = text.indexOf(separator, from)) {
            parts.add(text.substring(from, at));
            from = at + separator.length();
        }
        parts.add(text.substring(from));
        return parts;
    }
}
