package fogline.engine.sample;

import fogline.api.data.Names;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a field's name says about its values. */
final class NameHints {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Set<String> TIMES = Set.of("t", "ts", "time", "timestamp", "datetime", "date", "epoch", "at");
    private static final Set<String> LABELS =
            Set.of("id", "code", "zip", "serial", "eui", "addr", "address", "phone", "name", "version", "firmware");

    private NameHints() {}

    static boolean suggestsTime(String name) {
        return words(name).anyMatch(TIMES::contains);
    }

    /** Whether its digits more likely name something than count it. */
    static boolean suggestsLabel(String name) {
        return words(name).anyMatch(LABELS::contains);
    }

    /** Whether the file gave it no name, so that only the values can speak. */
    static boolean isUnnamed(String name) {
        return name.matches("column_\\d+");
    }

    private static Stream<String> words(String name) {
        return BETWEEN_WORDS.splitAsStream(name).map(Names::fold);
    }
}
