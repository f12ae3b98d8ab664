package fogline.scheme.code;

import fogline.scheme.code.Code.Line;
import java.util.ArrayList;
import java.util.List;

/** The last touches. Templates bring their own layout, so only blank lines and long lines are left to mend. */
public final class Formatting {
    private static final int WIDTH = 120;
    private static final String CONTINUATION = " ".repeat(8);
    /** Where a line may break, best first. A break goes after a comma or semicolon, and before an operator. */
    private static final List<String> BREAKS =
            List.of(", ", "; ", " ? ", " : ", " || ", " && ", " + ", " - ", " << ", " * ", " / ");

    private Formatting() {}

    public static Code tidy(Code code) {
        List<Line> lines = new ArrayList<>();
        boolean blankWanted = false;
        for (Line line : code.lines()) {
            String text = line.text().stripTrailing();
            if (text.isEmpty()) {
                blankWanted =
                        !lines.isEmpty() && !lines.get(lines.size() - 1).text().matches("(?!namespace).*\\{|.*:");
                continue;
            }
            if (blankWanted && (!text.strip().startsWith("}") || text.contains("// namespace"))) {
                lines.add(new Line("", line.origin()));
            }
            blankWanted = false;
            wrapped(text).forEach(part -> lines.add(new Line(part, line.origin())));
        }
        return new Code(lines);
    }

    private static List<String> wrapped(String line) {
        String margin = line.substring(0, line.length() - line.stripLeading().length());
        boolean comment = line.startsWith("// ", margin.length());
        String next = margin + (comment ? "// " : CONTINUATION);
        List<String> parts = new ArrayList<>();
        String masked = comment ? line : CodeText.masked(line);
        String lead = "";
        int start = 0;
        while (lead.length() + line.length() - start > WIDTH && !line.startsWith("#")) {
            int from = Math.max(start, margin.length() + 3);
            int to = start + WIDTH - lead.length();
            int space = comment ? commentBreak(line, from, to) : codeBreak(masked, from, to);
            if (space < 0) {
                break;
            }
            parts.add(lead + line.substring(start, space));
            lead = next;
            start = space + 1;
        }
        parts.add(lead + line.substring(start));
        return parts;
    }

    /** In C++ a backslash at the end would take the next line into the comment. */
    private static int commentBreak(String line, int from, int to) {
        int space = line.lastIndexOf(' ', to);
        while (space > from && (line.charAt(space - 1) == '\\' || line.charAt(space - 1) == ' ')) {
            space = line.lastIndexOf(' ', space - 1);
        }
        return space > from ? space : -1;
    }

    /** The last space of the best kind among the least bracketed, so that what belongs together stays together. */
    private static int codeBreak(String masked, int from, int to) {
        int best = -1;
        int bestRank = Integer.MAX_VALUE;
        int depth = 0;
        for (int at = from; at < Math.min(to, masked.length()); at++) {
            char letter = masked.charAt(at);
            depth += "([{".indexOf(letter) >= 0 ? 1 : ")]}".indexOf(letter) >= 0 ? -1 : 0;
            for (int kind = 0; kind < BREAKS.size(); kind++) {
                int rank = depth * BREAKS.size() + kind;
                if (rank <= bestRank && at > from && masked.startsWith(BREAKS.get(kind), at)) {
                    bestRank = rank;
                    best = at + BREAKS.get(kind).indexOf(' ');
                }
            }
        }
        return best;
    }
}
