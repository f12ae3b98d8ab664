package fogline.cluster.draft;

import fogline.cluster.message.JsonRecords;
import fogline.engine.yaml.Passwords;
import fogline.engine.yaml.YamlSpans;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A flow's text with a word in place of each password, so that it can be edited by someone who never sees them. */
public record HiddenPasswords(String shown, List<String> passwords) {
    private static final Pattern STAND_IN = Pattern.compile("hidden-password-(\\d{1,6})");

    static HiddenPasswords in(String text) {
        List<String> passwords = new ArrayList<>();
        String shown = replacing(text, password -> {
            passwords.add(password);
            return "hidden-password-" + passwords.size();
        });
        return new HiddenPasswords(shown, passwords);
    }

    /** For a text that is only read. */
    public static String starred(String text) {
        return replacing(text, password -> "*".repeat(password.length()));
    }

    private static String replacing(String text, UnaryOperator<String> hiding) {
        // On one line, since a form may indent it anew.
        return Passwords.replacedInFlow(
                text,
                hiding,
                (source, value) -> hiding.apply(source.contains("\n") ? JsonRecords.text(value) : source));
    }

    String restoredIn(String edited) {
        return STAND_IN.matcher(edited).replaceAll(found -> {
            int index = Integer.parseInt(found.group(1)) - 1;
            return Matcher.quoteReplacement(
                    index >= 0 && index < passwords.size() ? passwords.get(index) : found.group());
        });
    }

    /** Each as it is written, and as it is meant. */
    List<String> values() {
        return passwords.stream()
                .flatMap(password -> Stream.concat(
                        Stream.of(password.strip()),
                        YamlSpans.in(password).stream()
                                .limit(1)
                                .map(span -> span.value().strip())))
                .toList();
    }
}
