package fogline.engine.text;

import java.util.List;

/** Counts and lists, for people. */
public final class Wording {
    private static final int MOST_LISTED = 12;

    private Wording() {}

    /** Digits in threes. The JDK's formatters load locale data, which takes longer than a small run. */
    public static String grouped(long number) {
        return number < 1000
                ? Long.toString(number)
                : grouped(number / 1000) + ","
                        + Long.toString(1000 + number % 1000).substring(1);
    }

    public static String counted(long count, String noun) {
        return grouped(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String listed(List<String> items) {
        return listed(items, MOST_LISTED);
    }

    public static String listed(List<String> items, int most) {
        return String.join(", ", items.subList(0, Math.min(items.size(), most)))
                + (items.size() > most ? " and " + grouped(items.size() - most) + " more" : "");
    }
}
