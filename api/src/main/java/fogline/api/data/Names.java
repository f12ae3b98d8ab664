package fogline.api.data;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** How names that people typed are matched. */
public final class Names {
    private Names() {}

    /** The form in which two spellings of a name are equal: no surrounding spaces, one letter case. */
    public static String fold(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }

    /** The position of the exact name, else of the first that folds to the same, else -1. */
    public static int indexOf(List<String> names, String name) {
        int exact = names.indexOf(name);
        return exact >= 0 ? exact : names.stream().map(Names::fold).toList().indexOf(fold(name));
    }

    /** The candidate that {@code name} is most likely a slip for, if any is close. */
    public static Optional<String> nearest(String name, Collection<String> candidates) {
        String typed = fold(name);
        return leastUnlike(
                name,
                candidates.stream()
                        .filter(candidate -> isClose(typed, fold(candidate)))
                        .toList());
    }

    /** The candidate that is fewest edits away, however many those are. */
    public static Optional<String> leastUnlike(String name, Collection<String> candidates) {
        String typed = fold(name);
        return candidates.stream().min(Comparator.comparingInt(candidate -> edits(typed, fold(candidate))));
    }

    /** A sentence to follow "no such name": the nearest candidate, or else a list of them. */
    public static String hint(String name, Collection<String> candidates) {
        return nearest(name, candidates)
                .map(nearest -> "Did you mean \"" + nearest + "\"?")
                .orElseGet(() -> candidates.isEmpty() ? "There are none." : "Choose from: " + listed(candidates));
    }

    private static String listed(Collection<String> names) {
        int most = 30;
        return names.stream().limit(most).collect(Collectors.joining(", ")) + (names.size() > most ? ", ..." : ".");
    }

    private static boolean isClose(String typed, String candidate) {
        int shorter = Math.min(typed.length(), candidate.length());
        int allowed = Math.min(shorter - 1, 1 + shorter / 5);
        return (shorter >= 3 && (candidate.startsWith(typed) || typed.startsWith(candidate)))
                || edits(typed, candidate) <= allowed;
    }

    /** Insertions, deletions, replacements and swaps of neighbours that turn one into the other. */
    private static int edits(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
