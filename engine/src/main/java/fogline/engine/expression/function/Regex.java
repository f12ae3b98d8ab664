package fogline.engine.expression.function;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import fogline.engine.value.BadValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A regular expression in RE2's syntax, which matches in linear time. Only this class loads the library. */
final class Regex {
    private final Pattern pattern;
    private final boolean global;
    private final RecentAnswers<Boolean> occurrences = new RecentAnswers<>(this::search);
    private final RecentAnswers<Boolean> wholeMatches = new RecentAnswers<>(this::matchWhole);
    private final Map<Long, RecentAnswers<String>> extracts = new ConcurrentHashMap<>();

    Regex(String text, String options) {
        int flags = (options.lastIndexOf('i') > options.lastIndexOf('c') ? Pattern.CASE_INSENSITIVE : 0)
                | (options.contains("s") ? Pattern.DOTALL : 0);
        String source = options.contains("l") ? Pattern.quote(text) : text;
        if (source.contains("{")) {
            RegexSize.check(source);
        }
        try {
            pattern = withinStack(text, () -> Pattern.compile(source, flags));
        } catch (PatternSyntaxException e) {
            throw BadValue.of(text, "is not a regular expression: " + e.getDescription());
        }
        global = options.contains("g");
    }

    static String checkOptions(String options) {
        if (!options.chars().allMatch(option -> "cigls".indexOf(option) >= 0)) {
            throw BadValue.of(options, "has an option that is not c, i, g, l or s");
        }
        return options;
    }

    boolean occursIn(String text) {
        return occurrences.to(text);
    }

    boolean matches(String text) {
        return wholeMatches.to(text);
    }

    String extract(String text, long group) {
        return group < 0 || group > pattern.groupCount()
                ? firstGroup(text, group)
                : extracts.computeIfAbsent(group, wanted -> new RecentAnswers<>(each -> firstGroup(each, wanted)))
                        .to(text);
    }

    private boolean search(String text) {
        return find(pattern.matcher(text));
    }

    private boolean matchWhole(String text) {
        return withinStack(pattern.pattern(), () -> pattern.matches(text));
    }

    private String firstGroup(String text, long group) {
        Matcher matcher = pattern.matcher(text);
        return find(matcher) ? Objects.requireNonNullElse(group(matcher, group), "") : "";
    }

    List<@Nullable String> extractAll(String text, long group) {
        List<@Nullable String> found = new ArrayList<>();
        for (Matcher matcher = pattern.matcher(text); findNext(matcher, text); ) {
            found.add(group(matcher, group));
        }
        return found;
    }

    List<String> split(String text) {
        List<String> parts = new ArrayList<>();
        int from = 0;
        for (Matcher matcher = pattern.matcher(text); findNext(matcher, text); ) {
            if (matcher.end() > from && matcher.start() < text.length()) {
                parts.add(text.substring(from, matcher.start()));
                from = matcher.end();
            }
        }
        parts.add(text.substring(from));
        return parts;
    }

    String replace(String text, String replacement) {
        StringBuilder result = new StringBuilder();
        Matcher matcher = pattern.matcher(text);
        int end = -1;
        while ((global || end < 0) && findNext(matcher, text)) {
            // An empty match that touches the one before it does not count.
            if (matcher.end() > end) {
                result.append(text, Math.max(0, end), matcher.start());
                expand(replacement, matcher, result);
                end = matcher.end();
            }
        }
        return result.append(text, Math.max(0, end), text.length()).toString();
    }

    /** Passes over the empty matches that the library finds between the two halves of one character. */
    private boolean findNext(Matcher matcher, String text) {
        while (find(matcher)) {
            if (matcher.start() == text.length() || !Character.isLowSurrogate(text.charAt(matcher.start()))) {
                return true;
            }
        }
        return false;
    }

    private boolean find(Matcher matcher) {
        return withinStack(pattern.pattern(), matcher::find);
    }

    /** The library recurses once for each nested group, and for each optional part in a row. */
    private static <T extends @Nullable Object> T withinStack(String regex, Supplier<T> work) {
        try {
            return work.get();
        } catch (StackOverflowError e) {
            throw BadValue.of(regex, "has too many optional or nested parts");
        }
    }

    private void expand(String replacement, Matcher matcher, StringBuilder result) {
        int at = 0;
        while (at < replacement.length()) {
            char character = replacement.charAt(at++);
            if (character != '\\' || at == replacement.length()) {
                result.append(character);
            } else if (Character.isDigit(replacement.charAt(at))) {
                result.append(Objects.requireNonNullElse(group(matcher, replacement.charAt(at++) - '0'), ""));
            } else {
                result.append(replacement.charAt(at++));
            }
        }
    }

    private @Nullable String group(Matcher matcher, long group) {
        if (group < 0 || group > pattern.groupCount()) {
            throw BadValue.of(pattern.pattern(), "has no group " + group);
        }
        return withinStack(pattern.pattern(), () -> matcher.group((int) group));
    }
}
