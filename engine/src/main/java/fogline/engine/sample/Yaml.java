package fogline.engine.sample;

import fogline.api.data.Names;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes text into a flow, so that it is read back as it is. */
final class Yaml {
    private static final int LONGEST_EXCERPT = 40;
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}_]([\\p{L}\\p{N}_./() -]*[\\p{L}\\p{N}_.)])?");
    private static final Set<String> KEYWORDS = Set.of("null", "true", "false");

    private Yaml() {}

    /** A key, or a value whose variables are meant. It is safe inside {@code { }} too. */
    static String key(String text) {
        return PLAIN.matcher(text).matches() && !KEYWORDS.contains(Names.fold(text)) ? text : quoted(text);
    }

    /** A value that holds no variable. */
    static String value(String text) {
        return key(text.replace("${", "$${"));
    }

    static String list(List<String> values) {
        return values.stream().map(Yaml::value).collect(Collectors.joining(", ", "[", "]"));
    }

    static String comment(String text) {
        return "# " + text;
    }

    /** Data, made fit to be shown in a comment. */
    static String excerpt(String text) {
        return quoted(text.length() > LONGEST_EXCERPT ? text.substring(0, LONGEST_EXCERPT) + "..." : text);
    }

    static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().forEach(character -> {
            if (character == '"' || character == '\\') {
                quoted.append('\\').appendCodePoint(character);
            } else if (isUnprintable(character)) {
                quoted.append("\\u").append(HexFormat.of().toHexDigits((char) character));
            } else {
                quoted.appendCodePoint(character);
            }
        });
        return quoted.append('"').toString();
    }

    private static boolean isUnprintable(int character) {
        return Character.isISOControl(character)
                || Character.getType(character) == Character.SURROGATE
                || "\u2028\u2029\uFEFF\uFFFE\uFFFF".indexOf(character) >= 0;
    }
}
