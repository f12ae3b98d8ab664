package fogline.engine.yaml;

import fogline.api.option.Mistake;
import fogline.api.option.Place;
import java.util.List;

/** Shows mistakes beside the lines that hold them. */
public final class Excerpts {
    private static final int WIDTH = 160;

    private Excerpts() {}

    /** Each mistake, then its line of {@code text} with the place marked. */
    public static String show(List<Mistake> mistakes, String text) {
        List<String> lines = Passwords.blankedInFlow(text).lines().toList();
        StringBuilder shown = new StringBuilder();
        for (Mistake mistake : mistakes) {
            shown.append(mistake).append('\n');
            if (mistake.place().line() <= lines.size()) {
                shown.append(marked(lines.get(mistake.place().line() - 1), mistake.place()));
            }
        }
        return Passwords.masked(shown.toString());
    }

    private static String marked(String line, Place place) {
        int column = Math.min(place.column() - 1, line.length());
        int indent = line.length() - line.stripLeading().length();
        int from = Math.max(Math.min(indent, column), column - WIDTH / 2);
        int to = Math.min(line.length(), from + WIDTH);
        int marks = Math.max(1, Math.min(place.length(), to - column));
        return "    " + line.substring(from, to).replace('\t', ' ') + "\n    " + " ".repeat(column - from)
                + "^".repeat(marks) + "\n";
    }
}
