package fogline.connectors.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.option.Scalar;
import java.util.HexFormat;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** MQTT's rules for topics. A broker hangs up on a client that breaks them. */
final class Topics {
    private static final int MOST_BYTES = 65_535;

    private Topics() {}

    /** Checks what a source subscribes to. */
    static void checkFilter(Scalar uri, String filter) {
        checkText(uri, filter);
        String[] levels = filter.split("/", -1);
        for (int i = 0; i < levels.length; i++) {
            if (levels[i].contains("#") && (levels[i].length() > 1 || i < levels.length - 1)) {
                throw uri.mistake("\"#\" must be the whole of a topic's last level, as in plant/#.");
            }
            if (levels[i].contains("+") && levels[i].length() > 1) {
                throw uri.mistake("\"+\" must be a whole level of a topic, as in plant/+/temp.");
            }
        }
        if (filter.startsWith("$share/") && !filter.matches("\\$share/[^/+#]+/.+")) {
            throw uri.mistake("a shared subscription is written $share/GROUP/TOPIC.");
        }
    }

    /** Checks what a sink publishes to. */
    static void checkName(Scalar uri, String template) {
        checkText(uri, template);
        if (template.replaceAll("\\{[^}]*}", "").matches(".*[+#].*")) {
            throw uri.mistake(
                    "a topic to write to cannot hold the wildcards \"+\" and \"#\". Use {field} to fill a level.");
        }
    }

    /** Whether a filter takes a sink's topic, for some values of its fields. */
    static boolean mayMatch(String filter, String template) {
        String[] wanted = filter.replaceFirst("^\\$share/[^/]+/", "").split("/", -1);
        // A field stays within its level, whatever its name holds.
        String[] levels = template.replaceAll("\\{[^}]*}", "+").split("/", -1);
        if (template.startsWith("$") != wanted[0].startsWith("$")) {
            return false;
        }
        for (int i = 0; i < wanted.length; i++) {
            if (wanted[i].equals("#")) {
                return true;
            } else if (i == levels.length || !(wanted[i].equals("+") || mayBe(levels[i], wanted[i]))) {
                return false;
            }
        }
        return wanted.length == levels.length;
    }

    static boolean isTooLong(String text) {
        return text.getBytes(UTF_8).length > MOST_BYTES;
    }

    static boolean isSendable(String text) {
        return !isTooLong(text) && text.codePoints().noneMatch(Topics::isForbidden);
    }

    /** Keeps a value within its level, and out of the broker's own topics, which start with a dollar. */
    static String escape(String value) {
        StringBuilder safe = new StringBuilder();
        value.codePoints().forEach(letter -> {
            if (isForbidden(letter) || "/+#%".indexOf(letter) >= 0 || (letter == '$' && safe.isEmpty())) {
                safe.append(HexFormat.of()
                        .withPrefix("%")
                        .withUpperCase()
                        .formatHex(Character.toString(letter).getBytes(UTF_8)));
            } else {
                safe.appendCodePoint(letter);
            }
        });
        return safe.isEmpty() ? "_" : safe.toString();
    }

    /** Each plus in the level stands for a field. */
    private static boolean mayBe(String level, String text) {
        return text.matches(
                Stream.of(level.split("\\+", -1)).map(Pattern::quote).collect(Collectors.joining(".+")));
    }

    private static void checkText(Scalar uri, String topic) {
        if (topic.isEmpty()) {
            throw uri.mistake("this URI needs a topic after the host, as in mqtt://localhost/plant/temp.");
        }
        if (!isSendable(topic)) {
            throw uri.mistake("a topic cannot hold control characters, or be longer than " + MOST_BYTES + " bytes.");
        }
    }

    private static boolean isForbidden(int letter) {
        boolean nonCharacter = (letter >= 0xFDD0 && letter <= 0xFDEF) || (letter & 0xFFFE) == 0xFFFE;
        return nonCharacter || Character.isISOControl(letter) || Character.getType(letter) == Character.SURROGATE;
    }
}
