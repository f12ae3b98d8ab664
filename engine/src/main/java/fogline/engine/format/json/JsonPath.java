package fogline.engine.format.json;

import fogline.api.data.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a field's {@code from}, such as {@code ENERGY.Power}, {@code rxInfo[0].rssi} or {@code a["b.c"].d}.
 *
 * <p>Keys may hold dots and brackets themselves, as {@code pm2.5} does. So at each level the rest of the path is also
 * looked for as one key, and the longest key that a record has wins.
 */
final class JsonPath {
    private static final int MOST_INDEX_DIGITS = 9;

    private final String text;
    private final List<PathNode> targets = new ArrayList<>();
    private final List<Step> steps = new ArrayList<>();
    private final int[] slots;

    /** A key, or else an index, that leads from one node to the next. */
    private record Step(PathNode parent, @Nullable String key, PathNode child) {}

    /** Adds the path to the tree. */
    JsonPath(String text, PathNode root) {
        this.text = text;
        PathNode node = root;
        String rest = text.startsWith("$.") ? text.substring(2) : text;
        do {
            targets.add(node.addMember(rest));
            rest = step(node, rest);
            node = steps.get(steps.size() - 1).child();
        } while (!rest.isEmpty());
        if (!targets.contains(node)) {
            targets.add(node);
        }
        slots = new int[targets.size()];
        for (int i = 0; i < slots.length; i++) {
            slots[i] = targets.get(i).slot;
        }
    }

    /** Where this row has the value, as a span; 0 if it has none. */
    long span(Spans spans, int row) {
        long span = spans.get(row, slots[0]);
        for (int i = 1; span == 0 && i < slots.length; i++) {
            span = spans.get(row, slots[i]);
        }
        return span;
    }

    /** As {@link #span}, for every row. The array is good until the next call with these spans. */
    long[] spans(Spans spans) {
        long[] found = spans.column(slots[0]);
        for (int row = 0; slots.length > 1 && row < spans.rows(); row++) {
            found[row] = span(spans, row);
        }
        return found;
    }

    /** Whether some row's value may be a string with escapes. */
    boolean mayHaveEscapes(Spans spans) {
        for (int slot : slots) {
            if (spans.isSuspect(slot)) {
                return true;
            }
        }
        return false;
    }

    /** What to tell the user if no record had it. */
    Optional<String> absence() {
        for (PathNode target : targets) {
            if (target.wasSeen()) {
                return Optional.empty();
            }
        }
        Step missing = steps.stream()
                .filter(step -> !step.child().wasSeen())
                .findFirst()
                .orElseThrow();
        List<String> keys = missing.parent().keysSeen();
        String hint = missing.key() == null || keys.isEmpty() ? "" : " " + Names.hint(missing.key(), keys);
        return Optional.of("no record has the key \"" + text + "\"." + hint);
    }

    /** Takes the first step of a path and gives the rest. */
    private String step(PathNode node, String path) {
        int end = endOfBrackets(path, 0);
        if (end < 0) {
            end = endOfKey(path);
            addKey(node, path.substring(0, end));
        } else if (isQuote(path.charAt(1))) {
            addKey(node, path.substring(2, end - 2));
        } else {
            steps.add(new Step(node, null, node.addElement(Integer.parseInt(path.substring(1, end - 1)))));
        }
        return path.substring(path.startsWith(".", end) ? end + 1 : end);
    }

    private void addKey(PathNode node, String key) {
        steps.add(new Step(node, key, node.addMember(key)));
    }

    private static int endOfKey(String path) {
        for (int at = 1; at < path.length() - 1; at++) {
            if (path.charAt(at) == '.' || endOfBrackets(path, at) >= 0) {
                return at;
            }
        }
        return path.length();
    }

    /** The position after an index or a quoted key in brackets, or -1 if there is none here. */
    private static int endOfBrackets(String path, int start) {
        if (!path.startsWith("[", start) || start + 2 >= path.length()) {
            return -1;
        }
        char first = path.charAt(start + 1);
        if (isQuote(first)) {
            int quote = path.indexOf(first + "]", start + 2);
            return quote < 0 ? -1 : quote + 2;
        }
        int close = path.indexOf(']', start);
        boolean isIndex = close > start + 1
                && close - start - 1 <= MOST_INDEX_DIGITS
                && path.substring(start + 1, close).chars().allMatch(Character::isDigit);
        return isIndex ? close + 1 : -1;
    }

    private static boolean isQuote(char character) {
        return character == '"' || character == '\'';
    }
}
