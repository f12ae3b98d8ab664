package fogline.analytics.labelled;

import fogline.analytics.learning.Learner;
import fogline.api.data.Names;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The labels met so far. Spellings that differ only in letter case or spaces are one label, as are 1 and 1.0. */
final class Labels {
    static final int LONGEST = 100;
    static final int FEWEST_ROWS = 5;
    private static final Pattern SPACES = Pattern.compile("(?U)\\s+");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("\\+?(-?\\d+)(\\.0+([eE]\\+?0+)?|,00?)?");
    /** What databases and spreadsheets write for no value. "NA" and "none" may well be labels. */
    private static final Set<String> NO_VALUE = Set.of("NULL", "NaN", "\\N", "#N/A");

    private final Map<String, Label> byKey = new LinkedHashMap<>();

    /** One label, in all its spellings. */
    static final class Label {
        private final Map<String, Integer> spellings = new TreeMap<>();
        private final List<String> firstPlaces = new ArrayList<>();
        private int count;

        /** Its commonest spelling. */
        String name() {
            return Collections.max(spellings.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
        }

        /** Those of all its rows, if it is rare. */
        List<String> firstPlaces() {
            return firstPlaces;
        }

        boolean isRare() {
            return count < FEWEST_ROWS;
        }

        int count() {
            return count;
        }
    }

    /** What all spellings of a label share; empty if this is no label. */
    static String key(String written) {
        String plain = tidy(Normalizer.normalize(written, Normalizer.Form.NFKC));
        return NO_VALUE.contains(plain) ? "" : Names.fold(plain).replace(" ", "");
    }

    /** Counts one more row with this label. */
    Label add(String written, Supplier<String> place) throws IOException {
        String spelling = tidy(written);
        if (spelling.length() > LONGEST) {
            throw new IOException(place.get() + ": the label has " + spelling.length() + " characters, and the most is "
                    + LONGEST + ". If this is the wrong column, name another with --label.");
        }
        Label label = byKey.computeIfAbsent(key(spelling), key -> new Label());
        if (byKey.size() > Learner.MOST_LABELS) {
            throw new IOException(place.get() + ": \"" + spelling + "\" is one label too many: a model has at most "
                    + Learner.MOST_LABELS + ". Join some labels, or name another column with --label.");
        }
        label.spellings.merge(spelling, 1, Integer::sum);
        if (label.count++ < FEWEST_ROWS) {
            label.firstPlaces.add(place.get());
        }
        return label;
    }

    void forgetRare() {
        byKey.values().removeIf(Label::isRare);
    }

    int size() {
        return byKey.size();
    }

    List<Label> all() {
        return List.copyOf(byKey.values());
    }

    boolean has(String spelling) {
        return byKey.containsKey(key(spelling));
    }

    /** The name of the label that may be spelled this way, or else the spelling itself. */
    String nameOf(String spelling) {
        Label known = byKey.get(key(spelling));
        return known == null ? spelling : known.name();
    }

    private static String tidy(String written) {
        String spelling = SPACES.matcher(Normalizer.normalize(written, Normalizer.Form.NFC))
                .replaceAll(" ")
                .strip();
        Matcher number = WHOLE_NUMBER.matcher(spelling);
        if (number.matches()) {
            return number.group(1);
        }
        return spelling.equalsIgnoreCase("true") || spelling.equalsIgnoreCase("false")
                ? Names.fold(spelling)
                : spelling;
    }
}
