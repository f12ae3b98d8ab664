package fogline.engine.yaml;

import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the passwords that are written out in a flow or a message, so that they are never shown. */
public final class Passwords {
    private static final Pattern SECRET = Pattern.compile(
            "(?i)((?:password|token|secret|authorization|api[-_]?key|cookie)(?![\"']: +[a-z])[\"']?(?:: +|=)|://[^\\s/:@]*:(?=\\S*@))"
                    + "(?![\"']?\\$\\{)(\"[^\"\\n]*\"|'[^'\\n]*'|\\S*(?=@)|[^,}&\\n]+)");

    /** In a URL's query, and after a program's option. A short value, or a field in braces, is taken for data. */
    private static final Pattern ARGUMENT = Pattern.compile(
            "(?i)([?&](?:k|key|sig|signature|appid|auth|pass|passwd|pwd)=|(?<![\\w-])--(?!no-)[\\w-]*(?:password|token|secret|api-?key) +)"
                    + "(?![\"']?\\$|[{-])(\"[^\"\\n]*\"|'[^'\\n]*'|[^&\\s\"']{4,})");

    private static final Pattern SECRET_NAME = Pattern.compile(
            "(?i)pass(word|wd|phrase)|secret|token|credential|jaas|cookie|session|apikey|authorization|(^|[^a-z])(pass|pwd?|auth)($|[^a-z])|[^a-z]key$");

    private static final Pattern FALLBACK = Pattern.compile("\\$\\{(\\w+):-([^}\\n]+)");
    private static final Set<String> FREE_MAPS = Set.of("headers", "env", "client");

    /** Their keys name fields or branches, and their values are expressions. */
    private static final Set<String> OF_FIELDS =
            Set.of("fields", "set", "rename", "select", "compute", "route", "tests");

    private static final Pattern KEY = Pattern.compile("(?<![\\w.-])([\\w.-]++)[\"']?: ");

    private Passwords() {}

    /** Whether a variable or an option of this name is likely to hold a password. */
    public static boolean isSecretName(String name) {
        return SECRET_NAME.matcher(name).find();
    }

    /** The values that stand in a password's place, but for those in expressions and tests. */
    public static List<Scalar> placedIn(Setting setting) {
        List<Scalar> found = new ArrayList<>();
        collect(setting, "", "", found);
        return found;
    }

    /** The passwords within a longer text, such as a URL or a command. */
    public static List<String> within(String text) {
        List<String> found = new ArrayList<>();
        replaced(text, password -> {
            found.add(password);
            return password;
        });
        return found;
    }

    /** For a message or a URL. Every column keeps its place. */
    public static String masked(String text) {
        return replaced(text, Passwords::stars);
    }

    /** For a flow's text, which need not be valid. Every line and column keeps its place. */
    public static String blankedInFlow(String text) {
        String blanked = replacedInFlow(text, Passwords::stars, (source, value) -> stars(source));
        return YamlSpans.isYaml(text) ? blanked : blankedToEndsOfLines(text, blanked);
    }

    /**
     * Replaces each password of a flow, and keeps the rest of its text.
     *
     * @param part gives what stands for a password within a longer text, such as a URL
     * @param whole the same for a whole value, from how it is written and what it means
     */
    public static String replacedInFlow(
            String text, UnaryOperator<String> part, BiFunction<String, String, String> whole) {
        StringBuilder shown = new StringBuilder();
        int done = 0;
        for (YamlSpans.Span span : YamlSpans.in(text)) {
            String source = text.substring(span.start(), span.end());
            shown.append(replaced(text.substring(done, span.start()), part))
                    .append(isPassword(span) ? whole.apply(source, span.value()) : withinQuotes(source, part));
            done = span.end();
        }
        return shown + replaced(text.substring(done), part);
    }

    private static void collect(Setting setting, String key, String outer, List<Scalar> found) {
        if (setting instanceof Setting.Mapping map) {
            if (outer.equals("steps") || !OF_FIELDS.contains(key)) {
                map.entries().forEach(entry -> collect(entry.value(), entry.name(), key, found));
            }
        } else if (setting instanceof Setting.Sequence list) {
            String option = "";
            for (Setting item : list.items()) {
                collect(item, item instanceof Scalar ? option : key, key, found);
                option = item instanceof Scalar scalar ? YamlSpans.asOption(scalar.text()) : "";
            }
        } else if (standsUnder(key, outer)) {
            found.add((Scalar) setting);
        }
    }

    /** Whether a flow keeps a password under this key or after this option, in what stands under {@code outer}. */
    private static boolean standsUnder(String key, String outer) {
        return FREE_MAPS.contains(outer)
                ? isSecretName(key)
                : !outer.equals("fields") && SECRET.matcher(key + ": x").find();
    }

    private static boolean isPassword(YamlSpans.Span span) {
        return standsUnder(span.key(), span.outer())
                && !span.value().isEmpty()
                && !span.value().matches("(\\w+ )?\\$\\{\\w+(:-)?}");
    }

    /** The quotes stay, so that the text is still YAML. */
    private static String withinQuotes(String source, UnaryOperator<String> replacement) {
        int quote = source.matches("(?s)[\"'].+") ? 1 : 0;
        return source.substring(0, quote)
                + replaced(source.substring(quote, source.length() - quote), replacement)
                + source.substring(source.length() - quote);
    }

    /** Where YAML is broken, often by an unquoted password, nothing tells where a value ends. */
    private static String blankedToEndsOfLines(String text, String blanked) {
        StringBuilder shown = new StringBuilder(blanked);
        Matcher key = KEY.matcher(text);
        while (key.find()) {
            if (isSecretName(key.group(1))) {
                for (int at = key.end(); at < text.length() && "\r\n".indexOf(text.charAt(at)) < 0; at++) {
                    shown.setCharAt(at, '*');
                }
            }
        }
        return shown.toString();
    }

    private static String replaced(String text, UnaryOperator<String> replacement) {
        Function<MatchResult, String> second =
                found -> Matcher.quoteReplacement(found.group(1) + replacement.apply(found.group(2)));
        String plain = ARGUMENT.matcher(SECRET.matcher(text).replaceAll(second)).replaceAll(second);
        return FALLBACK.matcher(plain)
                .replaceAll(found -> Matcher.quoteReplacement(
                        isSecretName(found.group(1))
                                ? "${" + found.group(1) + ":-" + replacement.apply(found.group(2))
                                : found.group()));
    }

    private static String stars(String password) {
        StringBuilder stars = new StringBuilder();
        password.chars().forEach(each -> stars.append(each == '\n' || each == '\r' ? (char) each : '*'));
        return stars.toString();
    }
}
